/** Changes to a card that stays where it is. */

import type {
  AttachCard,
  FlipCard,
  SetCardAttr,
  SetCardCounter,
} from "../../transport/tabletop-messages.ts";
import { withCard, withCards } from "./changing.ts";
import { identityOf, type Piece, type TableState } from "./state.ts";

function turnedDown(card: Piece): Partial<Piece> {
  return { face_down: true, name: "", provider_id: "", known: identityOf(card) };
}

export function flipCard(state: TableState, event: FlipCard): TableState {
  const { card_name: name = "", card_provider_id: provider_id = "" } = event;
  const place = { player: event.player_id, zone: event.zone_name };
  return withCard(state, place, event.card_id, (card) =>
    event.face_down ? turnedDown(card) : { face_down: false, name, provider_id, known: undefined },
  );
}

function attributed(card: Piece, event: SetCardAttr): Partial<Piece> {
  const text = event.attr_value;
  const flag = text === "1";
  switch (event.attribute) {
    case "AttrTapped":
      return !flag && event.card_id === undefined && card.doesnt_untap ? {} : { tapped: flag };
    case "AttrAttacking":
      return { attacking: flag };
    case "AttrFaceDown":
      return flag ? turnedDown(card) : { face_down: false };
    case "AttrColor":
      return { color: text };
    case "AttrPT":
      return { pt: text };
    case "AttrAnnotation":
      return { annotation: text };
    case "AttrDoesntUntap":
      return { doesnt_untap: flag };
  }
}

export function setCardAttr(state: TableState, event: SetCardAttr): TableState {
  const meant = (card: Piece) => card.id === (event.card_id ?? card.id);
  return withCards(state, { player: event.player_id, zone: event.zone_name }, (cards) =>
    cards.map((card) => (meant(card) ? { ...card, ...attributed(card, event) } : card)),
  );
}

export function setCardCounter(state: TableState, event: SetCardCounter): TableState {
  const { counter_id: id, counter_value: value } = event;
  const place = { player: event.player_id, zone: event.zone_name };
  return withCard(state, place, event.card_id, ({ counter_list }) => ({
    counter_list: [...counter_list.filter((each) => each.id !== id), { id, value }]
      .filter((each) => each.value > 0)
      .sort((a, b) => a.id - b.id),
  }));
}

export function attachCard(state: TableState, event: AttachCard): TableState {
  const place = { player: event.player_id, zone: event.start_zone };
  return withCard(state, place, event.card_id, ({ x }) => ({
    x: event.target_player_id === undefined ? x : -1,
    attach_player_id: event.target_player_id,
    attach_zone: event.target_zone,
    attach_card_id: event.target_card_id,
  }));
}
