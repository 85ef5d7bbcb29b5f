import { useLayoutEffect } from "preact/hooks";

/** Hears the keys pressed anywhere but in a field that takes letters. `onKey` says whether it used the key. */
export function useKeys(onKey: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || (event.target as Element).closest('input[type="text"], select, dialog')) return;
      const command = event.ctrlKey || event.metaKey;
      const key = command && event.key === "z" ? "Backspace" : command || event.altKey ? "" : event.key;
      if (onKey(key)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}

/** Escape ends one thing at a time: something `urgent`, such as a menu, before the keys above, and anything else after. */
export function useEscape(onEscape: (() => void) | undefined, urgent: boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!onEscape || event.key !== "Escape" || event.defaultPrevented || document.querySelector("dialog")) return;
      event.preventDefault();
      onEscape();
    };
    addEventListener("keydown", listen, urgent);
    return () => removeEventListener("keydown", listen, urgent);
  });
}
