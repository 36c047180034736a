/** What one viewer knows of a table. Records keep the wire's field names. */

import type {
  Arrow,
  Card,
  Counter,
  GameStateChanged,
  Properties,
  RollDie,
  Zone,
  ZoneName,
} from "../../transport/tabletop-messages.ts";

export interface Identity {
  readonly name: string;
  readonly provider_id: string;
}

export interface Place {
  readonly player: number;
  readonly zone: ZoneName;
}

/** A card, seen or not. One that the viewer cannot see has no name, and `id` -1. */
export interface Piece extends Card {
  /** The client's own, and the same through every move. A shuffle deals new ones. */
  readonly key: number;
  /** What the viewer has seen of a card that is now face down or hidden. */
  readonly known?: Identity;
  /** Where it last came from, and in which batch. */
  readonly arrival?: Place & { readonly batch: number };
}

export interface Holding extends Omit<Zone, "card_list" | "card_count"> {
  /** All of them, so that a position in a hidden zone is an index here. */
  readonly cards: readonly Piece[];
  /** The key of the last top card that was announced to this viewer. */
  readonly announced?: number;
}

/** A player or a spectator. Only those who are playing have zones and counters. */
export interface Person {
  readonly properties: Properties;
  readonly zones: Readonly<Partial<Record<ZoneName, Holding>>>;
  readonly counters: readonly Counter[];
  readonly arrows: readonly Arrow[];
}

/** Cards that were shown to this viewer, less those known to have left since. */
export interface Reveal extends Place {
  readonly key: number;
  readonly batch: number;
  readonly cards: readonly Piece[];
  readonly recipient: number | undefined;
  readonly writable: boolean;
}

export type Words = readonly (
  | string
  | { readonly card: Identity }
  | { readonly player: number; readonly name: string }
)[];

export interface Line {
  readonly key: number;
  /** A `detail` follows from another line, or changes nothing that matters to play. */
  readonly tone: "action" | "detail" | "turn" | "phase" | "chat";
  readonly words: Words;
}

export interface TableState {
  /** The snapshot from which the keys count. With another, the same key is another card. */
  readonly origin: GameStateChanged | null;
  readonly people: readonly Person[];
  readonly started: boolean;
  readonly activePlayer: number;
  readonly phase: number;
  readonly reversed: boolean;
  readonly reveals: readonly Reveal[];
  readonly roll: (RollDie & { readonly batch: number }) | null;
  readonly log: readonly Line[];
  /** How many batches have been applied. */
  readonly batch: number;
  readonly nextKey: number;
}

export const EMPTY: TableState = {
  origin: null,
  people: [],
  started: false,
  activePlayer: -1,
  phase: -1,
  reversed: false,
  reveals: [],
  roll: null,
  log: [],
  batch: 0,
  nextKey: 0,
};

export const UNSEEN = -1;

export const BLANK: Card = {
  id: UNSEEN,
  name: "",
  provider_id: "",
  x: 0,
  y: 0,
  face_down: false,
  tapped: false,
  attacking: false,
  color: "",
  pt: "",
  annotation: "",
  destroy_on_zone_change: false,
  doesnt_untap: false,
  counter_list: [],
};

export const isHidden = (zone: ZoneName) => zone === "deck" || zone === "sb";
export const isPublic = (zone: ZoneName) => zone !== "hand" && !isHidden(zone);
export const samePlace = (a: Place, b: Place) => a.player === b.player && a.zone === b.zone;
export const idOf = (person: Person) => person.properties.player_id;

export function personOf(state: TableState, id: number | null): Person | undefined {
  return state.people.find((person) => idOf(person) === id);
}

export function nameOf(state: TableState, id: number): string {
  return personOf(state, id)?.properties.user_info.name ?? "Someone";
}

export function playersOf(state: TableState): Person[] {
  return state.people.filter(({ properties }) => !properties.spectator);
}

export function holdingAt(state: TableState, { player, zone }: Place): Holding | undefined {
  return personOf(state, player)?.zones[zone];
}

export function cardsAt(state: TableState, place: Place): readonly Piece[] {
  return holdingAt(state, place)?.cards ?? [];
}

/** By the number that commands and events use: a position in a hidden zone, else an id. */
export function pieceAt(state: TableState, place: Place, id: number): Piece | undefined {
  const cards = cardsAt(state, place);
  if (id === UNSEEN) return undefined;
  return isHidden(place.zone) ? cards[id] : cards.find((card) => card.id === id);
}

export function identityOf({ name, provider_id, known }: Piece): Identity | undefined {
  return name ? { name, provider_id } : known;
}

/** The top card of a library, while it is being kept face up for this viewer. */
export function shownTop(holding: Holding): Piece | undefined {
  const [top] = holding.cards;
  const kept = holding.always_reveal_top_card || holding.always_look_at_top_card;
  return kept && top?.key === holding.announced ? top : undefined;
}
