/** Decides what a click on each card and zone means, so that every offer can be reached. */

import type { OfferView, View } from "../transport/messages.ts";
import type { Spot } from "./layout/plan.ts";
import { cardOffers, isCardButton, type Pick, zoneClick } from "./offers.ts";
import type { PictureCard } from "./picture.ts";
import { isSelectable } from "./selection.ts";

export interface Reach {
  /** What a click on the zone as a whole offers. */
  readonly zone: readonly Pick[];
  /** What a click on a card offers, by card id. */
  readonly cards: ReadonlyMap<number, readonly Pick[]>;
  /** The ids of the cards that have buttons drawn below them. */
  readonly buttons: ReadonlySet<number>;
  /** Whether the zone's click must open the chooser, even for one pick. */
  readonly browse: boolean;
}

export const OUT_OF_REACH: Reach = {
  zone: [],
  cards: new Map(),
  buttons: new Set(),
  browse: false,
};

/** A strip of card narrower than this, in pixels, cannot be hit with a finger. */
const NARROWEST_STRIP = 15;

/** In a column, a run is taken hold of by the card that the rest of it lies on. */
function isHandle(offer: OfferView, card: PictureCard, column: readonly PictureCard[]): boolean {
  const heads = (keys: readonly string[]) => column.find(({ key }) => keys.includes(key ?? ""));
  return (
    offer.groups?.some(({ cards, destination }) =>
      destination ? heads(cards) === card : cards.includes(card.key ?? ""),
    ) ?? true
  );
}

/** `strip` is how much of each covered card shows on the screen: none, in a pile. */
export function reach(view: View, spot: Spot, cards: readonly PictureCard[], strip: number): Reach {
  const click = zoneClick(view, spot.zone.id);
  const own: Pick[] = click ? [{ offer: click, card: null }] : [];
  const clicks = new Map<number, Pick[]>();
  const buttons = new Set<number>();
  let buried = false;
  for (const card of cards) {
    const picks = cardOffers(view, card.key)
      .filter((offer) => spot.zone.layout !== "cascade" || isHandle(offer, card, cards))
      .map((offer) => ({ offer, card }));
    const covered = strip < NARROWEST_STRIP && card !== cards.at(-1);
    const drawn = spot.buttons.has(card.key ?? "");
    const undrawn = picks.filter((pick) => !drawn || !isCardButton(pick.offer));
    if (drawn) buttons.add(card.id);
    if (undrawn.length > 0) clicks.set(card.id, undrawn);
    // A click that selects the card cannot also stand in for its buttons.
    const shut = undrawn.some(({ offer }) => isCardButton(offer)) && isSelectable(view, card.key);
    buried ||= shut || (covered && undrawn.length > 0);
  }
  if (buried) {
    return {
      zone: [...own, ...[...clicks.values()].flat()],
      cards: new Map(),
      buttons,
      browse: true,
    };
  }
  // A card that takes clicks may leave none of its zone to click on.
  for (const picks of clicks.values()) picks.push(...own);
  return { zone: own, cards: clicks, buttons, browse: false };
}
