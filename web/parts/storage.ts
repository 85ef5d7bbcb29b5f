import { useLayoutEffect, useState } from "preact/hooks";

/** `sessionStorage` lasts as long as its tab, and `localStorage` for good. */
type Store = "sessionStorage" | "localStorage";

const PREFIX = "water-jugs ";

/** What the browser refused to store, as it does when site data is blocked or full. */
const unstored = new Map<string, unknown>();

/** A browser tells only the other tabs of a change, so this tells our own. */
const announce = (): boolean => dispatchEvent(new Event("storage"));

/** What was kept under a key, or null. Anything may have changed it since, so the caller checks it. */
export function recall(store: Store, key: string): unknown {
  try {
    return unstored.get(key) ?? JSON.parse(window[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function keep(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
  announce();
}

/** Forgets every key that begins so. */
export function forget(store: Store, beginning: string): void {
  for (const key of unstored.keys()) if (key.startsWith(beginning)) unstored.delete(key);
  try {
    for (const key of Object.keys(window[store])) if (key.startsWith(PREFIX + beginning)) window[store].removeItem(key);
  } catch {
    // A store that is blocked holds nothing.
  }
  announce();
}

/** Renders again when any tab changes what is stored. The root uses it, so no part needs a copy of a stored value. */
export function useStorage(): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
}

/** One of some `options`, which outlasts a change of puzzle and a reload. It begins as the first. */
export function preference<T>(key: string, options: readonly T[]): [T, (option: T) => void] {
  const stored = recall("sessionStorage", key) as T;
  return [options.includes(stored) ? stored : options[0], (option) => keep("sessionStorage", key, option)];
}
