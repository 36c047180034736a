/** Where each card is, by its key. */

import type { ZoneName } from "../../transport/tabletop-messages.ts";
import { idOf, isHidden, type Piece, type Place, type TableState } from "./state.ts";

export interface Spot extends Place {
  readonly piece: Piece;
  /** What a command calls it: its position in a hidden zone, else its id. */
  readonly id: number;
}

const indexes = new WeakMap<TableState, ReadonlyMap<number, Spot>>();

function index(state: TableState): Map<number, Spot> {
  const spots = new Map<number, Spot>();
  // Cards shown from an unseen hand are nowhere else. Any others are overwritten below.
  for (const { player, zone, cards } of state.reveals) {
    for (const piece of cards) spots.set(piece.key, { player, zone, piece, id: piece.id });
  }
  for (const person of state.people) {
    const player = idOf(person);
    for (const { name: zone, cards } of Object.values(person.zones)) {
      for (const [at, piece] of cards.entries()) {
        spots.set(piece.key, { player, zone, piece, id: isHidden(zone) ? at : piece.id });
      }
    }
  }
  return spots;
}

export function spotsOf(state: TableState): ReadonlyMap<number, Spot> {
  const spots = indexes.get(state) ?? index(state);
  indexes.set(state, spots);
  return spots;
}

export function spotsFor(state: TableState, pieces: readonly { key: number }[]): Spot[] {
  return pieces.flatMap(({ key }) => spotsOf(state).get(key) ?? []);
}

export const placeKey = ({ player, zone }: Place) => `${player}:${zone}`;

export function readPlace(key: string): Place {
  const [player, zone] = key.split(":");
  return { player: Number(player), zone: zone as ZoneName };
}
