/** Sorts a view's offers by the place on the table where each is taken. */

import type { Move, OfferView, View, ZoneView } from "../transport/messages.ts";
import type { PictureCard } from "./picture.ts";

/** An offer, with the card that it would be taken on. */
export interface Pick {
  readonly offer: OfferView;
  readonly card: PictureCard | null;
}

export function moveOf({ offer, card }: Pick): Move {
  return { action: offer.action, cards: card?.key ? [card.key] : [], value: null };
}

/** The offer that a click on the zone itself takes. */
export function zoneClick(view: View, zone: string): OfferView | undefined {
  return view.offers.find((offer) => offer.zone === zone && !offer.button);
}

export function zoneButtons(view: View, zone: string): OfferView[] {
  return view.offers.filter((offer) => offer.zone === zone && offer.button);
}

export function cardOffers(view: View, key: string | null): OfferView[] {
  return key === null ? [] : view.offers.filter((offer) => offer.cards?.includes(key));
}

/** The `button` offers of each card in the zone that can have a button below it. */
export function cardButtons(view: View, zone: ZoneView): OfferView[][] {
  if (!view.offers.some((offer) => offer.button && offer.cards)) return [];
  return (zone.layout === "pile" ? zone.cards.slice(-1) : zone.cards)
    .map((card) => cardOffers(view, card.key).filter((offer) => offer.button))
    .filter((offers) => offers.length > 0);
}

/** An area's own buttons, and the offers on its zones that lost the click to an earlier one. */
export function headingButtons(view: View, area: number | "table"): OfferView[] {
  return view.offers.filter((offer) => {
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
