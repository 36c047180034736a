/** Sorts a view's offers by the place on the table where each is taken. */

import type { Move, OfferView, Scalar, View, ZoneView } from "../transport/messages.ts";
import type { PictureCard } from "./picture.ts";

/** An offer, with the card that it would be taken on, or else the cards or value chosen. */
export interface Pick {
  readonly offer: OfferView;
  readonly card: PictureCard | null;
  readonly keys?: readonly string[];
  readonly value?: Scalar;
}

export function moveOf({ offer, card, keys, value = null }: Pick): Move {
  return { action: offer.action, cards: keys ?? (card?.key ? [card.key] : []), value };
}

/** A controller can be offered the same action for two seats. */
export function offerId(offer: OfferView): string {
  return `${offer.action}:${offer.seat}`;
}

export function covers({ cards, groups }: OfferView, key: string | null): boolean {
  if (key === null) return false;
  return Boolean(cards?.includes(key) || groups?.some((group) => group.cards.includes(key)));
}

function isPlain(offer: OfferView): boolean {
  return !offer.cards && !offer.values && !offer.groups;
}

/** The rules' reason why some cards of a zone are not on offer, where others are. */
export function whyNot(view: View, zone: ZoneView): string {
  const explained = view.offers.filter((offer) => offer.why);
  const here = explained.find((offer) => zone.cards.some((card) => covers(offer, card.key)));
  const own = zone.owner !== null && zone.owner === view.seat && zone.layout === "spread";
  return (here ?? (own ? explained.find((offer) => offer.seat === zone.owner) : null))?.why ?? "";
}

/** The same for a card of a patience, where any offer of moves speaks for the whole table. */
export function whyNotMoved(view: View | null): string {
  return view?.offers.find((offer) => offer.groups)?.why || "That card has nowhere to go.";
}

/** The button that the table presses for the player, because they can do nothing else. */
export function forcedOffer(view: View): OfferView | undefined {
  const [only, ...others] = view.offers.filter((offer) => !offer.reusable);
  return only?.automatic && others.length === 0 ? only : undefined;
}

/** The offer that a click on the zone itself takes. */
export function zoneClick(view: View, zone: string): OfferView | undefined {
  return view.offers.find((offer) => offer.zone === zone && !offer.button);
}

export function zoneButtons(view: View, zone: string): OfferView[] {
  return view.offers.filter((offer) => offer.zone === zone && offer.button);
}

export function cardOffers(view: View, key: string | null): OfferView[] {
  return view.offers.filter((offer) => covers(offer, key));
}

/** An offer that takes several cards has one button for them all, not one below each. */
export function isCardButton(offer: OfferView): boolean {
  return offer.button && offer.cards !== null && offer.pick === null;
}

/** An area's own buttons, and the offers on its zones that lost the click to an earlier one. */
export function headingButtons(view: View, area: number | "table"): OfferView[] {
  return view.offers.filter((offer) => {
    if (!isPlain(offer)) return false;
    if (offer.zone === null) return offer.area === area;
    if (offer.button || offer === zoneClick(view, offer.zone)) return false;
    return (view.zones.find((zone) => zone.id === offer.zone)?.owner ?? "table") === area;
  });
}

/** The bar has room for two of the table's standing buttons, such as Rules. */
export function barButtons(view: View): OfferView[] {
  return headingButtons(view, "table")
    .filter((offer) => offer.reusable)
    .slice(0, 2);
}

/** The rest of the table's buttons, which lie on the felt. */
export function tableButtons(view: View): OfferView[] {
  const inBar = barButtons(view);
  return headingButtons(view, "table").filter((offer) => !inBar.includes(offer));
}
