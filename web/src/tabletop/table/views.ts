/** Windows onto zones. The answer to a look is pinned to cards' keys, and so follows their moves. */

import type { DumpedZone } from "../../transport/tabletop-messages.ts";
import { withCards } from "../state/changing.ts";
import { type Spot, spotsFor, spotsOf } from "../state/spots.ts";
import {
  cardsAt,
  holdingAt,
  type Identity,
  isHidden,
  type Piece,
  type Place,
  type Reveal,
  samePlace,
  type TableState,
} from "../state/state.ts";
import type { Scope, View } from "./scope.ts";

interface Sighting {
  readonly batch: number;
  readonly names: ReadonlyMap<number, Identity>;
}

const sightings = new WeakMap<DumpedZone, Sighting>();

/** Positions hold only for the state that the answer came with, which is the first to ask. */
function sighting(state: TableState, place: Place, dump: DumpedZone): Sighting {
  let found = sightings.get(dump);
  if (!found) {
    const cards = cardsAt(state, place);
    const names = dump.card_list.map(
      ({ id, name, provider_id }) => [cards[id]?.key ?? -1, { name, provider_id }] as const,
    );
    found = { batch: state.batch, names: new Map(names) };
    sightings.set(dump, found);
  }
  return found;
}

/** A shuffle deals new keys, which is what closes a window on the cards that it touched. */
export function isOpen(state: TableState, view: View): boolean {
  const seen = view.look ? [...sighting(state, view, view.look.dump).names.keys()] : [];
  return holdingAt(state, view) !== undefined && seen.every((key) => spotsOf(state).has(key));
}

/** The state with what the open windows show of hidden zones. */
export function withSightings(state: TableState, views: readonly View[]): TableState {
  return views.reduce((wiser, view) => {
    if (!view.look) return wiser;
    const { names } = sighting(state, view, view.look.dump);
    return withCards(wiser, view, (cards) =>
      cards.map((card) => ({ ...card, known: names.get(card.key) ?? card.known })),
    );
  }, state);
}

/** Of a look at one end, only the cards that are still at that end, or have been put there. */
export function cardsIn(state: TableState, view: View): Spot[] {
  const cards = cardsAt(state, view);
  if (!view.look || view.look.count < 0) return spotsFor(state, cards);
  const { names, batch } = sighting(state, view, view.look.dump);
  const unseen = ({ key, arrival, known }: Piece) =>
    !names.has(key) && !(known && arrival && arrival.batch > batch);
  const [first, last] = [cards.findIndex(unseen), cards.findLastIndex(unseen)];
  return spotsFor(
    state,
    view.look.fromBottom ? cards.slice(last + 1) : cards.slice(0, first < 0 ? undefined : first),
  );
}

/** A replay shows a reveal only at the step where it happens. */
export function openReveals({ state, desk, you }: Scope): Reveal[] {
  return state.reveals.filter(
    ({ key, batch, player, zone }) =>
      !desk.closedReveals.includes(key) &&
      (you === null ? batch === state.batch : player !== you || zone !== "hand"),
  );
}

export async function openView(
  scope: Scope,
  place: Place,
  count = -1,
  fromBottom = false,
): Promise<void> {
  const { player, zone } = place;
  let view: View = { player, zone };
  if (isHidden(zone)) {
    const [reply] = await scope.act(player, [
      {
        type: "DUMP_ZONE",
        player_id: player,
        zone_name: zone,
        number_cards: count,
        is_reversed: fromBottom,
      },
    ]);
    if (!reply?.zone_info) return;
    view = {
      ...view,
      look: { count, fromBottom, dump: reply.zone_info },
      shuffles: zone === "deck" && count < 0,
    };
  }
  scope.change(({ views }) => ({
    views: [...views.filter((each) => !samePlace(each, place)), view],
  }));
}

export function closeView(scope: Scope, view: View): void {
  scope.change(({ views }) => ({ views: views.filter((each) => each !== view), selection: [] }));
  if (view.shuffles) void scope.act(view.player, [{ type: "SHUFFLE" }]);
}

export function closeReveal(scope: Scope, { key }: Reveal): void {
  scope.change(({ closedReveals }) => ({ closedReveals: [...closedReveals, key], selection: [] }));
}
