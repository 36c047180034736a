/** Cards that are shown where they lie, or in a window. */

import type { RevealCards, ZoneName } from "../../transport/tabletop-messages.ts";
import { withCards, withHolding } from "./changing.ts";
import {
  holdingAt,
  type Piece,
  type Place,
  pieceAt,
  type Reveal,
  samePlace,
  type TableState,
  UNSEEN,
} from "./state.ts";

const MOST_REVEALS = 8;

/** Whether this is the server keeping a top card in sight, rather than a player showing it. */
export function isAnnouncement(state: TableState, event: RevealCards): boolean {
  const holding = holdingAt(state, { player: event.player_id, zone: event.zone_name });
  const kept = holding?.always_reveal_top_card || holding?.always_look_at_top_card;
  const topOnly = event.card_id.length === 1 && event.card_id[0] === 0;
  return Boolean(kept) && topOnly && !event.grant_write_access && (event.cards?.length ?? 1) === 1;
}

export function isPeek(event: RevealCards): boolean {
  return event.zone_name === "table" && event.other_player_id === event.player_id;
}

export function revealCards(state: TableState, event: RevealCards): TableState {
  const place = { player: event.player_id, zone: event.zone_name };
  let { nextKey } = state;
  const cards = (event.cards ?? []).map((card) => ({
    ...card,
    key: pieceAt(state, place, card.id)?.key ?? nextKey++,
  }));
  if (cards.length === 0) return state;
  const shown = new Map(cards.map(({ key, name, provider_id }) => [key, { name, provider_id }]));
  const learn = (piece: Piece) =>
    shown.has(piece.key) && !piece.name ? { ...piece, known: shown.get(piece.key) } : piece;
  const wiser = withCards({ ...state, nextKey: nextKey + 1 }, place, (all) => all.map(learn));
  if (isAnnouncement(state, event)) {
    return withHolding(wiser, place, () => ({ announced: cards[0]?.key }));
  }
  if (isPeek(event)) return wiser;
  const reveal: Reveal = {
    ...place,
    key: nextKey,
    batch: state.batch,
    cards,
    recipient: event.other_player_id,
    writable: event.grant_write_access,
  };
  return { ...wiser, reveals: [...state.reveals, reveal].slice(-MOST_REVEALS) };
}

/** A card from an unseen hand is told by its id, or failing that by its name. */
export function leaveReveals(state: TableState, place: Place, gone: Piece): TableState {
  if (state.reveals.length === 0) return state;
  const without = (reveal: Reveal): Reveal => {
    const { cards } = reveal;
    const inHand = (card: Piece) =>
      gone.id === UNSEEN ? card.name === gone.name : card.id === gone.id;
    const at = cards.findIndex(place.zone === "hand" ? inHand : ({ key }) => key === gone.key);
    return at < 0 ? reveal : { ...reveal, cards: cards.toSpliced(at, 1) };
  };
  const reveals = state.reveals.map((each) => (samePlace(each, place) ? without(each) : each));
  return { ...state, reveals: reveals.filter(({ cards }) => cards.length > 0) };
}

/** Those of one zone, or without `zone` of all that the player has. */
export function forgetReveals(state: TableState, player: number, zone?: ZoneName): TableState {
  const kept = (reveal: Reveal) => !samePlace(reveal, { player, zone: zone ?? reveal.zone });
  return { ...state, reveals: state.reveals.filter(kept) };
}
