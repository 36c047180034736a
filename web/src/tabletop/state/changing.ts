/** Copies of a state with one part changed. A part that is not there is left alone. */

import {
  BLANK,
  type Holding,
  idOf,
  type Person,
  type Piece,
  type Place,
  type TableState,
} from "./state.ts";

export function withPerson(
  state: TableState,
  id: number,
  change: (person: Person) => Partial<Person>,
): TableState {
  const people = state.people.map((each) =>
    idOf(each) === id ? { ...each, ...change(each) } : each,
  );
  return { ...state, people };
}

export function withHolding(
  state: TableState,
  { player, zone }: Place,
  change: (holding: Holding) => Partial<Holding>,
): TableState {
  return withPerson(state, player, ({ zones }) => {
    const holding = zones[zone];
    return holding ? { zones: { ...zones, [zone]: { ...holding, ...change(holding) } } } : {};
  });
}

export function withCards(
  state: TableState,
  place: Place,
  change: (cards: readonly Piece[]) => readonly Piece[],
): TableState {
  return withHolding(state, place, ({ cards }) => ({ cards: change(cards) }));
}

export function withCard(
  state: TableState,
  place: Place,
  id: number,
  change: (card: Piece) => Partial<Piece>,
): TableState {
  return withCards(state, place, (cards) =>
    cards.map((card) => (card.id === id ? { ...card, ...change(card) } : card)),
  );
}

export function unseenCards(firstKey: number, count: number): Piece[] {
  return Array.from({ length: count }, (_, at) => ({ ...BLANK, key: firstKey + at }));
}
