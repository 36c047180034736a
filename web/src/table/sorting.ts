import { SUIT_ORDER } from "../cards/suits.ts";
import type { ZoneView } from "../transport/messages.ts";
import type { PictureCard } from "./picture.ts";

const HONOURS = ["J", "Q", "K", "A"];
const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** Values in `order` follow all others, which go alphabetically and by number. */
function compare(order: readonly string[], first = "", second = ""): number {
  return order.indexOf(first) - order.indexOf(second) || naturally(first, second);
}

/** The viewer's own hand is sorted by suit and rank, unless the rules have put it in order. */
export function displayOrder(
  zone: ZoneView,
  viewer: number | null,
  cards: readonly PictureCard[],
): readonly PictureCard[] {
  const isHand = zone.owner === viewer && zone.visibility === "owner" && zone.layout === "spread";
  if (!isHand || zone.ordered) return cards;
  return cards.toSorted(
    (a, b) =>
      compare(SUIT_ORDER, a.face?.suit, b.face?.suit) ||
      compare(HONOURS, a.face?.rank, b.face?.rank),
  );
}
