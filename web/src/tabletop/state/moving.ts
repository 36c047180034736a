/** Cards that come, go and change places. */

import type {
  CreateToken,
  DestroyCard,
  DrawCards,
  MoveCard,
  Shuffle,
} from "../../transport/tabletop-messages.ts";
import { unseenCards, withCards } from "./changing.ts";
import { forgetReveals, leaveReveals } from "./revealing.ts";
import {
  BLANK,
  cardsAt,
  type Identity,
  identityOf,
  idOf,
  isHidden,
  isPublic,
  type Piece,
  type Place,
  pieceAt,
  type TableState,
  UNSEEN,
} from "./state.ts";

export function endsOf(move: MoveCard): [Place, Place] {
  return [
    { player: move.start_player_id, zone: move.start_zone },
    { player: move.target_player_id, zone: move.target_zone ?? move.start_zone },
  ];
}

const nameless = ({ key, arrival }: Piece): Piece => ({ ...BLANK, key, arrival });

/** A hand is seen whole or not at all, since any of its cards may be the next to leave unnamed. */
function veiled({ zone }: Place, cards: readonly Piece[], unseen = false): readonly Piece[] {
  const hidden = zone === "hand" && (unseen || cards.some(({ id }) => id === UNSEEN));
  return hidden ? cards.map((card) => (card.id === UNSEEN ? card : nameless(card))) : cards;
}

/** From a hand that cannot be seen, any card will do. */
function leaving(state: TableState, place: Place, id: number): Piece | undefined {
  const any = place.zone === "hand" ? cardsAt(state, place).at(-1) : undefined;
  return pieceAt(state, place, id) ?? (any && nameless(any));
}

export function moverOf(state: TableState, move: MoveCard): Piece | undefined {
  const [start] = endsOf(move);
  return leaving(state, start, isHidden(start.zone) ? move.position : move.card_id);
}

export function identityIn(name?: string, provider_id = ""): Identity | undefined {
  return name ? { name, provider_id } : undefined;
}

function take(state: TableState, place: Place, piece: Piece): TableState {
  return withCards(state, place, (cards) =>
    veiled(
      place,
      cards.filter(({ key }) => key !== piece.key),
      piece.id === UNSEEN,
    ),
  );
}

function put(state: TableState, place: Place, piece: Piece, x: number): TableState {
  const last = place.zone === "table" || x < 0;
  return withCards(state, place, (cards) =>
    veiled(place, cards.toSpliced(last ? cards.length : x, 0, piece)),
  );
}

/** The piece as `zone` holds it: with no more of a name or a state than can be seen there. */
function settled(piece: Piece, { zone }: Place, identity: Identity | undefined): Piece {
  const { key, arrival, id } = piece;
  if (isHidden(zone)) return { ...BLANK, key, arrival, known: identity };
  if (zone === "hand")
    return { ...BLANK, key, arrival, ...(id !== UNSEEN && identity && { id, ...identity }) };
  const face = piece.face_down ? { name: "", provider_id: "", known: identity } : identity;
  if (zone === "table") return { ...piece, known: undefined, ...face };
  const { face_down, color, destroy_on_zone_change } = piece;
  const annotation = zone === "stack" ? piece.annotation : "";
  return {
    ...BLANK,
    key,
    arrival,
    id,
    face_down,
    color,
    destroy_on_zone_change,
    annotation,
    ...face,
  };
}

/** Attachments name their host by its player and id, and a move can change both. */
function followHost(state: TableState, move: MoveCard): TableState {
  const held = (card: Piece) =>
    card.attach_player_id === move.start_player_id && card.attach_card_id === move.card_id;
  const host = { attach_player_id: move.target_player_id, attach_card_id: move.new_card_id };
  const repoint = (cards: readonly Piece[]) =>
    cards.map((card) => (held(card) ? { ...card, ...host } : card));
  return state.people.reduce(
    (now, person) => withCards(now, { player: idOf(person), zone: "table" }, repoint),
    state,
  );
}

export function moveCard(state: TableState, move: MoveCard): TableState {
  const [start, target] = endsOf(move);
  const piece = moverOf(state, move);
  if (!piece) return state;
  const { x, y, face_down } = move;
  const identity = identityIn(move.card_name, move.new_card_provider_id) ?? identityOf(piece);
  const arrival = { ...start, batch: state.batch };
  const moved = { ...piece, id: move.new_card_id, x, y, face_down, arrival };
  const after = put(take(state, start, piece), target, settled(moved, target, identity), x);
  if (start.zone === "table" && target.zone === "table") return followHost(after, move);
  if (start.zone === target.zone) return after;
  return leaveReveals(after, start, { ...piece, id: move.card_id, name: identity?.name ?? "" });
}

export function drawCards(state: TableState, { player_id, number, cards }: DrawCards): TableState {
  const deck: Place = { player: player_id, zone: "deck" };
  const arrival = { ...deck, batch: state.batch };
  const drawn = cardsAt(state, deck)
    .slice(0, number)
    .map(({ key }, at) => ({ ...BLANK, key, arrival, ...cards?.[at] }));
  const after = drawn.reduce((now, piece) => leaveReveals(now, deck, piece), state);
  const thinner = withCards(after, deck, (rest) => rest.slice(number));
  const hand: Place = { player: player_id, zone: "hand" };
  return withCards(thinner, hand, (cards) => veiled(hand, [...cards, ...drawn]));
}

export function shuffle(state: TableState, event: Shuffle): TableState {
  const place = { player: event.player_id, zone: event.zone_name };
  const { length } = cardsAt(state, place);
  const [first = 0, last = 0] = [event.start, event.end].map((at) => (at < 0 ? at + length : at));
  const count = first >= 0 && last < length ? Math.max(last - first + 1, 0) : 0;
  const fresh = unseenCards(state.nextKey, count);
  const after = withCards(state, place, (cards) => cards.toSpliced(first, count, ...fresh));
  return { ...forgetReveals(after, place.player, place.zone), nextKey: state.nextKey + count };
}

export function createToken(state: TableState, event: CreateToken): TableState {
  const place = { player: event.player_id, zone: event.zone_name };
  const { card_id: id, color, pt, annotation, destroy_on_zone_change, x, y, face_down } = event;
  const identity = identityIn(event.card_name, event.card_provider_id);
  const made = { id, color, pt, annotation, destroy_on_zone_change, x, y, face_down };
  const token = settled({ ...BLANK, ...made, key: state.nextKey }, place, identity);
  const kept = isPublic(place.zone) ? { ...token, pt, annotation } : token;
  return { ...put(state, place, kept, x), nextKey: state.nextKey + 1 };
}

export function destroyCard(state: TableState, event: DestroyCard): TableState {
  const place = { player: event.player_id, zone: event.zone_name };
  const piece = leaving(state, place, event.card_id);
  return piece ? leaveReveals(take(state, place, piece), place, piece) : state;
}
