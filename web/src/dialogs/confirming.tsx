import type { ComponentChildren } from "preact";
import { Dialog } from "./dialog.tsx";

interface Props {
  readonly title: ComponentChildren;
  readonly words?: string;
  /** The caption of the button that changes nothing, which has the focus. */
  readonly decline?: string;
  readonly onClose: () => void;
  /** The buttons that go ahead. */
  readonly children?: ComponentChildren;
}

/** Asked before what must not be done by a slip, so Enter and Escape both say no. */
export function Confirming({ title, words, decline = "Cancel", onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      {words && <p class="dialog-text">{words}</p>}
      <footer>
        <button
          type="button"
          class={children ? "button button-quiet" : "button"}
          autofocus
          onClick={onClose}
        >
          {decline}
        </button>
        {children}
      </footer>
    </Dialog>
  );
}
