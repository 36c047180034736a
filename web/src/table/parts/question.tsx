import { Dialog } from "../../dialogs/dialog.tsx";
import type { OfferView } from "../../transport/messages.ts";
import { Words } from "./words.tsx";

interface Props {
  readonly offer: OfferView;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asked before an offer that must not be taken by a slip, so Enter and Escape both say no. */
export function Question({ offer, onYes, onClose }: Props) {
  return (
    <Dialog title={<Words text={offer.confirm} />} onClose={onClose}>
      <footer>
        <button type="button" class="button button-quiet" autofocus onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="button" onClick={onYes}>
          <Words text={offer.label} />
        </button>
      </footer>
    </Dialog>
  );
}
