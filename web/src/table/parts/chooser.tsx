import { spokenName } from "../../cards/naming.ts";
import { Dialog } from "../../dialogs/dialog.tsx";
import type { Controls } from "../choosing.ts";
import { isCardButton, offerId, type Pick } from "../offers.ts";
import { isSelectable } from "../selection.ts";
import { ShownCard } from "./showing.tsx";
import { Words } from "./words.tsx";

interface Props {
  readonly picks: readonly Pick[];
  readonly controls: Controls;
  readonly onPick: (pick: Pick) => void;
  readonly onClose: () => void;
}

/** Offers that one click cannot tell apart: several on a card, or cards that lie out of reach. */
export function Chooser({ picks, controls, onPick, onClose }: Props) {
  const cards = [...new Set(picks.map((pick) => pick.card))];
  const several = cards.filter(Boolean).length > 1;
  const { offering, selection } = controls;
  const pressed = (key: string | null = null) =>
    offering && isSelectable(offering, key) ? selection.includes(key ?? "") : undefined;
  return (
    <Dialog title={several ? "Choose a card" : "Choose an action"} onClose={onClose}>
      <ul class="chooser" data-several={several}>
        {cards.map((card) => (
          <li key={card?.id ?? "zone"}>
            {card && <ShownCard face={card.face} />}
            {picks
              .filter((pick) => pick.card === card)
              .map((pick) => (
                <button
                  key={offerId(pick.offer)}
                  type="button"
                  class="button"
                  data-action={pick.offer.action}
                  aria-label={card ? `${pick.offer.label}: ${spokenName(card.face)}` : undefined}
                  aria-pressed={isCardButton(pick.offer) ? undefined : pressed(card?.key)}
                  onClick={() => onPick(pick)}
                >
                  <Words text={pick.offer.label} />
                </button>
              ))}
          </li>
        ))}
      </ul>
      <footer>
        <button type="button" class="button button-quiet" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
