import { spokenName } from "../../cards/naming.ts";
import type { Move, Sitter, View } from "../../transport/messages.ts";
import { withNames } from "../names.ts";
import type { Picture } from "../picture.ts";
import { isAsked } from "../sitting.ts";
import { isOutOfTurn, statusOf } from "../status.ts";

function spokenMove(view: View, move: Move): string {
  const offer = view.offers.find(({ action }) => action === move.action);
  const cards = view.zones
    .flatMap((zone) => zone.cards)
    .filter(({ key }) => move.cards.includes(key));
  const value = offer?.values?.find((each) => each.value === move.value)?.label ?? move.value;
  const parts = [offer?.label, ...cards.map((card) => spokenName(card.face)), value];
  return parts.filter((part) => part !== null).join(", ");
}

interface Props {
  readonly picture: Picture | null;
  readonly sitters: readonly Sitter[];
  readonly locked: boolean;
  readonly advice: Move | null;
}

/** The live regions: the moves as they are shown, and what is asked of the player. */
export function Announcer({ picture, sitters, locked, advice }: Props) {
  const view = locked ? undefined : picture?.view;
  const due = view && isAsked(view) && !isOutOfTurn(view);
  const unsaid = due && !view.status.startsWith("Your turn");
  const asked = unsaid ? `Your turn. ${view.status}` : view && statusOf(view);
  return (
    <div class="spoken">
      <div role="log" aria-label="Moves">
        {picture?.journal.spoken.map(({ number, text }) => (
          <p key={number}>{withNames(text, sitters)}</p>
        ))}
      </div>
      <p role="status">{view && advice ? `Hint: ${spokenMove(view, advice)}` : asked}</p>
    </div>
  );
}
