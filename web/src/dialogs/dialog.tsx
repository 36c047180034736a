import { type ComponentChildren, createPortal } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { WithinPane } from "./pane.tsx";
import "./dialog.css";

interface Props {
  readonly title: ComponentChildren;
  /** A `drawer` or a `glance` is only read, so a click outside it closes it. */
  readonly kind?: "summary" | "result" | "drawer" | "glance" | "wide";
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function isOutside(dialog: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/**
 * Open for as long as it is rendered. It is modal, and the browser traps and restores the focus,
 * unless it lies within a `Pane`.
 */
export function Dialog({ title, kind, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const pane = useContext(WithinPane);
  const titleId = useId();
  const closed = useRef(onClose);
  closed.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const listening = new AbortController();
    const { signal } = listening;
    const uncover = pane?.cover(dialog);
    if (!pane) dialog.showModal();
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && dialog.close();
    if (pane) dialog.addEventListener("keydown", onKey, { signal });
    dialog.addEventListener("close", () => closed.current(), { signal });
    if (kind === "drawer" || kind === "glance") {
      const backdrop = pane?.overlay ?? dialog;
      const dismiss = (event: MouseEvent) =>
        event.target === backdrop && isOutside(dialog, event) && dialog.close();
      backdrop.addEventListener("click", dismiss, { signal });
    }
    return () => {
      listening.abort();
      uncover?.();
      dialog.close();
    };
  }, []);
  const dialog = (
    <dialog class="dialog" ref={ref} data-kind={kind} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
  return pane ? createPortal(dialog, pane.overlay) : dialog;
}

/** The part of a dialog that scrolls when it is too long, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no tab stop.
    <section class="dialog-scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
