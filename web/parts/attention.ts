// Where the user is looking, and where the keyboard is.
import { useLayoutEffect } from "preact/hooks";

/** Scrolls to the jugs. On a phone they are out of sight of the lists that choose what they show. */
export const showStage = (): void => document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });

/** When the control that has the focus goes, as Next puzzle does, gives the focus to its card, or else to the jugs'. */
export function useFocusRescue(): void {
  useLayoutEffect(() => {
    let focused: { readonly control: Element; readonly card: HTMLElement | null } | undefined;
    const note = ({ target }: FocusEvent): void => {
      focused = { control: target as Element, card: (target as Element).closest(".card") };
    };
    const observer = new MutationObserver(() => {
      if (!focused || focused.control.isConnected || document.activeElement !== document.body) return;
      const heir = focused.card?.isConnected ? focused.card : document.querySelector<HTMLElement>(".stage");
      heir?.setAttribute("tabindex", "-1");
      heir?.focus({ preventScroll: true });
    });
    addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, []);
}
