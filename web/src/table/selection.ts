/** Offers that take several cards at once: which cards are selected, and what they can do. */

import type { GroupView, OfferView, View } from "../transport/messages.ts";
import { covers, isCardButton, type Pick } from "./offers.ts";

/** Card keys, in the order of selecting. */
export type Selection = readonly string[];

function takesSeveral(offer: OfferView): boolean {
  return offer.pick !== null || offer.groups !== null;
}

function holdsAll(keys: readonly string[], selection: Selection): boolean {
  return selection.every((key) => keys.includes(key));
}

/** Whether a click on this card selects it, rather than playing it. */
export function isSelectable(view: View, key: string | null): boolean {
  return view.offers.some((offer) => takesSeveral(offer) && covers(offer, key));
}

function canGrowFrom(offer: OfferView, selection: Selection): boolean {
  if (offer.groups) return offer.groups.some((group) => holdsAll(group.cards, selection));
  return selection.length <= (offer.pick ?? 1) && holdsAll(offer.cards ?? [], selection);
}

/** A card that cannot join the selection pushes out the earliest cards until it can. */
export function toggled(view: View, selection: Selection, key: string): Selection {
  if (selection.includes(key)) return selection.filter((other) => other !== key);
  const grown = [...selection, key];
  while (grown.length > 1 && !view.offers.some((offer) => canGrowFrom(offer, grown))) grown.shift();
  return grown;
}

/** The cards that the rules say a click on this one selects, if they say. */
export function obviousSet(view: View, key: string): Selection | undefined {
  return view.offers
    .flatMap((offer) => offer.groups ?? [])
    .find(({ obvious, destination, cards }) => obvious && !destination && cards.includes(key))
    ?.cards;
}

/**
 * As `toggled`, but a card that starts a new selection brings its obvious set, and one that leaves
 * such a set useless takes the rest with it.
 */
export function afterClick(view: View, selection: Selection, key: string): Selection {
  const next = toggled(view, selection, key);
  const set = obviousSet(view, key);
  if (!set) return next;
  if (!selection.includes(key)) return next.length === 1 ? set : next;
  return confirmable(view).some((offer) => confirmed(offer, next)) ? next : [];
}

/** The offers that have a button to take the selection. */
export function confirmable(view: View): OfferView[] {
  return view.offers.filter((offer) => {
    if (offer.groups) return offer.groups.some((group) => group.destination === null);
    if (isCardButton(offer)) return false;
    return offer.pick !== null || offer.cards?.some((key) => isSelectable(view, key));
  });
}

/** What that button does, if the selection is complete. */
export function confirmed(offer: OfferView, selection: Selection): Pick | null {
  const matches = ({ cards, destination }: GroupView) =>
    destination === null && cards.length === selection.length && holdsAll(cards, selection);
  const complete = offer.groups
    ? offer.groups.some(matches)
    : selection.length === (offer.pick ?? 1) && canGrowFrom(offer, selection);
  return complete ? { offer, card: null, keys: selection } : null;
}

/** The zones on which the selection can be put, each with the smallest group that holds it. */
export function destinations(view: View, selection: Selection): ReadonlyMap<string, Pick> {
  const holding = view.offers
    .flatMap((offer) => (offer.groups ?? []).map((group) => ({ offer, ...group })))
    .filter(({ cards, destination }) => destination !== null && holdsAll(cards, selection))
    .sort((a, b) => b.cards.length - a.cards.length);
  // Whoever takes hold of the middle of a run means that part of it, not the whole.
  const led = holding.filter(({ cards }) => selection.includes(cards[0] ?? ""));
  const meant = selection.length === 0 ? [] : led.length > 0 ? led : holding;
  return new Map(
    meant.map(({ offer, cards, destination }) => [
      destination ?? "",
      { offer, card: null, keys: cards, value: destination },
    ]),
  );
}

/** The move that the rules say a click on this card means, if they say. */
export function obviousMove(view: View, key: string): Pick | undefined {
  for (const offer of view.offers) {
    const group = offer.groups?.find(
      ({ obvious, destination, cards }) => obvious && destination && cards[0] === key,
    );
    if (group) return { offer, card: null, keys: group.cards, value: group.destination };
  }
  return undefined;
}

export function isObvious(view: View, key: string): boolean {
  return Boolean(obviousMove(view, key) ?? obviousSet(view, key));
}

/** The move that a click on this card alone can only mean, if there is one. */
export function soleMove(view: View, key: string): Pick | null {
  const [only, ...others] = destinations(view, [key]).values();
  const confirmedByButton = confirmable(view).some((offer) => covers(offer, key));
  return only && others.length === 0 && !confirmedByButton ? only : null;
}
