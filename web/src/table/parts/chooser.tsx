import { spokenName } from "../../cards/naming.ts";
import { Paper } from "../../cards/paper.tsx";
import { Dialog } from "../../dialogs/dialog.tsx";
import type { Pick } from "../offers.ts";

interface Props {
  readonly picks: readonly Pick[];
  readonly onPick: (pick: Pick) => void;
  readonly onClose: () => void;
}

/** Offers that one click cannot tell apart: several on a card, or cards that lie out of reach. */
export function Chooser({ picks, onPick, onClose }: Props) {
  const cards = [...new Set(picks.map((pick) => pick.card))];
  const several = cards.filter(Boolean).length > 1;
  return (
    <Dialog title={several ? "Choose a card" : "Choose an action"} onClose={onClose}>
      <ul class="chooser" data-several={several}>
        {cards.map((card) => (
          <li key={card?.id ?? "zone"}>
            {card && (
              <span class="chooser-card">
                <Paper face={card.face} />
              </span>
            )}
            {picks
              .filter((pick) => pick.card === card)
              .map((pick) => (
                <button
                  key={pick.offer.action}
                  type="button"
                  class="button"
                  data-action={pick.offer.action}
                  aria-label={card ? `${pick.offer.label}: ${spokenName(card.face)}` : undefined}
                  onClick={() => onPick(pick)}
                >
                  {pick.offer.label}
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
