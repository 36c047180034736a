import type { ComponentChildren } from "preact";
import { Dialog } from "../../dialogs/dialog.tsx";

interface Props {
  readonly title: string;
  readonly words: string;
  /** The caption of the button that changes nothing, which has the focus. */
  readonly decline: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function Confirming({ title, words, decline, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="dialog-text">{words}</p>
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
