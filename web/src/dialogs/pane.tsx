/** A part of a page whose dialogs cover that part alone, and leave the rest of the page in use. */

import { type ComponentChildren, createContext } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

export interface Covering {
  /** Where the pane's dialogs are drawn. */
  readonly overlay: HTMLElement;
  /** Shows a dialog until the returned function is called. */
  cover(dialog: HTMLDialogElement): () => void;
}

export const WithinPane = createContext<Covering | null>(null);

export function Pane({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  // The focus falls to the body when a played card goes, so it alone cannot say where someone is.
  const attended = useRef(false);
  const covering = useMemo((): Covering => {
    const overlay = document.createElement("div");
    overlay.className = "pane-overlay";
    const mayFocus = () =>
      frame.current?.contains(document.activeElement) ||
      (attended.current && document.activeElement === document.body);
    const cover = (dialog: HTMLDialogElement) => {
      const before = mayFocus() ? (document.activeElement as HTMLElement) : null;
      // Not `show()`, which would take the focus from wherever it is.
      dialog.open = true;
      content.current?.toggleAttribute("inert", true);
      if (before) dialog.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
      return () => {
        const returning = mayFocus();
        dialog.open = false;
        content.current?.toggleAttribute("inert", overlay.querySelector("[open]") !== null);
        if (returning) before?.focus({ preventScroll: true });
      };
    };
    return { overlay, cover };
  }, []);
  useEffect(() => {
    frame.current?.append(covering.overlay);
    const listening = new AbortController();
    const attend = ({ target }: Event) => {
      attended.current = frame.current?.contains(target as Node) ?? false;
    };
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, attend, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return (
    <div class="pane table-frame baize" ref={frame}>
      <div class="pane-content" ref={content}>
        <WithinPane.Provider value={covering}>{children}</WithinPane.Provider>
      </div>
    </div>
  );
}
