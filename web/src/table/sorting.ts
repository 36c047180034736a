import { SUIT_ORDER } from "../cards/suits.ts";
import type { ZoneView } from "../transport/messages.ts";
import type { PictureCard } from "./picture.ts";

type Sortable = Pick<PictureCard, "key" | "face">;

const HONOURS = ["J", "Q", "K", "A"];
const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** Values in `order` follow all others, which go alphabetically and by number. */
function compare(order: readonly string[], first = "", second = ""): number {
  return order.indexOf(first) - order.indexOf(second) || naturally(first, second);
}

/**
 * A hand whose faces are seen is sorted by suit and rank, or by colour and number or cost,
 * unless the rules have put it in order.
 */
function sorted<Card extends Sortable>(zone: ZoneView, cards: readonly Card[]): readonly Card[] {
  const isHand = zone.owner !== null && zone.visibility === "owner" && zone.layout === "spread";
  if (!isHand || zone.ordered || cards.some((card) => !card.face)) return cards;
  return cards.toSorted(
    (a, b) =>
      compare(SUIT_ORDER, a.face?.suit, b.face?.suit) ||
      compare(HONOURS, a.face?.rank, b.face?.rank) ||
      compare([], a.face?.color, b.face?.color) ||
      compare([], a.face?.number, b.face?.number) ||
      compare([], a.face?.colour, b.face?.colour) ||
      compare([], a.face?.cost, b.face?.cost) ||
      compare([], a.face?.title, b.face?.title),
  );
}

/** Cards that the rules have put in groups come first. */
export function displayOrder<Card extends Sortable>(
  zone: ZoneView,
  cards: readonly Card[],
): readonly Card[] {
  const grouped = zone.groups.flatMap((group) =>
    group.cards.flatMap((key) => cards.filter((card) => card.key === key)),
  );
  const rest = grouped.length > 0 ? cards.filter((card) => !grouped.includes(card)) : cards;
  return [...grouped, ...sorted(zone, rest)];
}
