import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";

interface Props {
  readonly title: ComponentChildren;
  /** A `drawer` or a `glance` is only read, so a click outside it closes it. */
  readonly kind?: "summary" | "result" | "drawer" | "glance";
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function isOutside(dialog: Element, { clientX: x, clientY: y, target }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

/** A modal dialog, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({ title, kind, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const closed = useRef(onClose);
  closed.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const listening = new AbortController();
    const { signal } = listening;
    dialog.showModal();
    dialog.addEventListener("close", () => closed.current(), { signal });
    if (kind === "drawer" || kind === "glance") {
      const dismiss = (event: MouseEvent) => isOutside(dialog, event) && dialog.close();
      dialog.addEventListener("click", dismiss, { signal });
    }
    return () => {
      listening.abort();
      dialog.close();
    };
  }, []);
  return (
    <dialog class="dialog" ref={ref} data-kind={kind} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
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
