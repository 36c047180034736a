/** The sentences about cards. Each is given the state from before its event. */

import type {
  AttachCard,
  Batch,
  CreateToken,
  DestroyCard,
  DumpZone,
  MoveCard,
  RevealCards,
  SetCardAttr,
  SetCardCounter,
} from "../../transport/tabletop-messages.ts";
import { endsOf, identityIn, moverOf } from "./moving.ts";
import { cardCounterName, colourName, counted } from "./names.ts";
import { isAnnouncement, isPeek } from "./revealing.ts";
import { cardsAt, type Place, pieceAt, samePlace, type TableState, type Words } from "./state.ts";
import {
  action,
  cardAt,
  cardWords,
  detail,
  listed,
  type Sentence,
  say,
  who,
  zoneWords,
} from "./wording.ts";

const RANDOM = -2;

function source(state: TableState, move: MoveCard): Words {
  const [start] = endsOf(move);
  const zone = zoneWords(state, start, move.player_id);
  if (start.zone !== "deck") return zone;
  if (move.position === 0) return say`the top of ${zone}`;
  return move.position === cardsAt(state, start).length - 1 ? say`the bottom of ${zone}` : zone;
}

function destination(state: TableState, move: MoveCard): Words {
  const [start, target] = endsOf(move);
  const zone = zoneWords(state, target, move.player_id);
  if (target.zone !== "deck") return say`${target.zone === "table" ? "onto" : "into"} ${zone}`;
  const last = cardsAt(state, target).length - (samePlace(start, target) ? 1 : 0);
  if (move.x === 0) return say`on top of ${zone}`;
  if (move.x < 0 || move.x >= last) return say`on the bottom of ${zone}`;
  return say`into ${zone}, under ${counted(move.x, "card")}`;
}

export function moved(state: TableState, move: MoveCard, { context }: Batch): Sentence {
  const [start, target] = endsOf(move);
  const piece = moverOf(state, move);
  const actor = who(state, move.player_id);
  const identity = identityIn(move.card_name, move.new_card_provider_id) ?? piece;
  const card = cardWords(identity, piece?.face_down ? "a face-down card" : "a card");
  const facing = move.face_down ? " face down" : "";
  if (context?.kind === "UndoDraw") return action(say`${actor} undoes the draw of ${card}.`);
  if (samePlace(start, target) && start.zone !== "deck") {
    if (piece?.face_down !== move.face_down) {
      return action(say`${actor} turns ${card} face ${move.face_down ? "down" : "up"}.`);
    }
    return detail(say`${actor} moves ${card} within ${source(state, move)}.`);
  }
  if (start.zone === "table" && target.zone === "table") {
    if (target.player === move.player_id) return action(say`${actor} takes control of ${card}.`);
    return action(say`${actor} gives ${who(state, target.player)} control of ${card}.`);
  }
  const from = source(state, move);
  if (target.zone === "stack") return action(say`${actor} plays ${card}${facing} from ${from}.`);
  if (target.zone === "rfg") return action(say`${actor} exiles ${card}${facing} from ${from}.`);
  const words = say`${actor} puts ${card}${facing} from ${from} ${destination(state, move)}.`;
  return context?.kind === "Mulligan" ? detail(words) : action(words);
}

export function attributed(state: TableState, event: SetCardAttr, batch: Batch): Sentence {
  const { player_id: player, card_id, attr_value: text } = event;
  const actor = who(state, player);
  const place = { player, zone: event.zone_name };
  const card = card_id === undefined ? ["all their cards"] : cardAt(state, place, card_id);
  const on = text === "1";
  const words = (): Words => {
    const field = (name: string, value: string) =>
      text
        ? say`${actor} sets the ${name} of ${card} to ${value}.`
        : say`${actor} clears the ${name} of ${card}.`;
    switch (event.attribute) {
      case "AttrTapped":
        return say`${actor} ${on ? "taps" : "untaps"} ${card}.`;
      case "AttrAttacking":
        return say`${actor} ${on ? "attacks" : "stops attacking"} with ${card}.`;
      case "AttrFaceDown":
        return say`${actor} turns ${card} face ${on ? "down" : "up"}.`;
      case "AttrDoesntUntap":
        return say`${actor} ${on ? "stops" : "lets"} ${card} ${on ? "untapping" : "untap"} with the rest.`;
      case "AttrColor":
        return field("colour", colourName(text));
      case "AttrPT":
        return field("power and toughness", text);
      case "AttrAnnotation":
        return field("note", `“${text}”`);
    }
  };
  const incidental = batch.event_list.some(({ kind }) => kind !== "SetCardAttr");
  return incidental ? detail(words()) : action(words());
}

export function countered(state: TableState, event: SetCardCounter): Sentence {
  const place = { player: event.player_id, zone: event.zone_name };
  const counters = pieceAt(state, place, event.card_id)?.counter_list;
  const gain =
    event.counter_value - (counters?.find(({ id }) => id === event.counter_id)?.value ?? 0);
  const some = counted(Math.abs(gain), cardCounterName(event.counter_id));
  const deed = gain > 0 ? `puts ${some} on` : `takes ${some} off`;
  const card = cardAt(state, place, event.card_id);
  return action(say`${who(state, event.player_id)} ${deed} ${card} (now ${event.counter_value}).`);
}

export function endWords(state: TableState, place: Place, id: number, subject: number): Words {
  const card = cardAt(state, place, id);
  if (place.player === subject) return card;
  const owner = who(state, place.player);
  return pieceAt(state, place, id)?.name ? say`${owner}'s ${card}` : say`${card} of ${owner}'s`;
}

export function attached(state: TableState, event: AttachCard): Sentence {
  const { player_id: player, target_player_id, target_card_id = -1 } = event;
  const card = cardAt(state, { player, zone: event.start_zone }, event.card_id);
  if (target_player_id === undefined) return action(say`${who(state, player)} detaches ${card}.`);
  const host = endWords(state, { player: target_player_id, zone: "table" }, target_card_id, player);
  return action(say`${who(state, player)} attaches ${card} to ${host}.`);
}

export function created(state: TableState, event: CreateToken, batch: Batch): Sentence {
  const { player_id: player, zone_name: zone } = event;
  const identity = identityIn(event.card_name, event.card_provider_id);
  const token = event.face_down ? ["a face-down token"] : cardWords(identity, "a token");
  const strength = event.pt && ` (${event.pt})`;
  const where = zone === "table" ? [] : say` in ${zoneWords(state, { player, zone }, player)}`;
  const words = say`${who(state, player)} creates ${token}${strength}${where}.`;
  return batch.event_list.some(({ kind }) => kind === "DestroyCard")
    ? detail(words)
    : action(words);
}

/** A card that is destroyed and at once replaced has transformed. */
export function destroyed(state: TableState, event: DestroyCard, { event_list }: Batch): Sentence {
  const { player_id: player, zone_name: zone } = event;
  const card = cardAt(state, { player, zone }, event.card_id);
  const next = event_list
    .slice(event_list.indexOf(event) + 1)
    .find(({ kind }) => kind === "CreateToken" || kind === "DestroyCard");
  if (next?.kind !== "CreateToken")
    return action(say`${who(state, player)} removes ${card} from the game.`);
  const heir = cardWords(identityIn(next.card_name, next.card_provider_id));
  return action(say`${who(state, player)} transforms ${card} into ${heir}.`);
}

export function looked(state: TableState, event: DumpZone): Sentence {
  const { player_id, number_cards: count } = event;
  const place = { player: event.zone_owner_id, zone: event.zone_name };
  const zone = zoneWords(state, place, player_id);
  const actor = who(state, player_id);
  if (count < 0) return action(say`${actor} looks through ${zone}.`);
  const end = event.is_reversed ? "bottom" : "top";
  return action(
    say`${actor} looks at the ${end} ${count === 1 ? "card" : `${count} cards`} of ${zone}.`,
  );
}

export function revealed(state: TableState, event: RevealCards): Sentence {
  const { player_id: player, card_id: asked, cards, other_player_id: recipient } = event;
  const actor = who(state, player);
  const zone = zoneWords(state, { player, zone: event.zone_name }, player);
  const names = cards?.length ? say`: ${listed(cards)}` : [];
  if (isAnnouncement(state, event)) {
    const verb = event.number_of_cards === undefined ? "reveals" : "looks at";
    return action(say`${actor} ${verb} the top card of ${zone}${names}.`);
  }
  if (isPeek(event)) {
    return action(say`${actor} peeks at ${counted(asked.length, "face-down card")}${names}.`);
  }
  const count = counted(event.number_of_cards ?? (cards?.length || asked.length), "card");
  const some = asked[0] === RANDOM ? "a card at random" : count;
  const whole =
    asked.length === 0 &&
    (event.number_of_cards ?? Infinity) >= cardsAt(state, { player, zone: event.zone_name }).length;
  const what = whole ? zone : say`${some} from ${asked.length === 0 ? "the top of " : ""}${zone}`;
  const audience = recipient === undefined ? ["everyone"] : who(state, recipient);
  const verb = event.grant_write_access ? "lends" : "reveals";
  return action(say`${actor} ${verb} ${what} to ${audience}${names}.`);
}
