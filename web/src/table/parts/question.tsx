import { Confirming } from "../../dialogs/confirming.tsx";
import type { OfferView } from "../../transport/messages.ts";
import { Words } from "./words.tsx";

interface Props {
  readonly offer: OfferView;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** The rules' own question before an offer is taken. */
export function Question({ offer, onYes, onClose }: Props) {
  return (
    <Confirming title={<Words text={offer.confirm} />} onClose={onClose}>
      <button type="button" class="button" onClick={onYes}>
        <Words text={offer.label} />
      </button>
    </Confirming>
  );
}
