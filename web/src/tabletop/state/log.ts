/** One sentence for each event, from the state as it was before the event. */

import type {
  Batch,
  ChangeZoneProperties,
  CreateArrow,
  Event,
  GameStateChanged,
  Leave,
  PlayerPropertiesChanged,
  Shuffle,
} from "../../transport/tabletop-messages.ts";
import {
  attached,
  attributed,
  countered,
  created,
  destroyed,
  endWords,
  looked,
  moved,
  revealed,
} from "./card-log.ts";
import { identityIn } from "./moving.ts";
import { counted, counterName, phaseName } from "./names.ts";
import { cardsAt, personOf, type TableState } from "./state.ts";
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

const DEPARTURES: Record<Leave["reason"], string> = {
  OTHER: "has left the table",
  USER_LEFT: "leaves the table",
  USER_KICKED: "is removed from the table",
  USER_DISCONNECTED: "has lost the connection and left the table",
};

function snapped(state: TableState, { game_started }: GameStateChanged): Sentence {
  if (!state.origin || state.started === game_started) return detail(["The table is up to date."]);
  return { tone: "turn", words: [game_started ? "The game begins." : "The game is over."] };
}

function changed(event: PlayerPropertiesChanged, { context }: Batch): string {
  const { conceded, ready_start, deck_hash, sideboard_locked, ping_seconds } =
    event.player_properties;
  if (conceded !== undefined) return conceded ? "concedes" : "returns to the game";
  if (deck_hash !== undefined) {
    const side = context?.kind === "DeckSelect" ? context.sideboard_size : 0;
    return `chooses a deck (${deck_hash}) with ${counted(side, "sideboard card")}`;
  }
  if (ready_start !== undefined) return ready_start ? "is ready" : "is no longer ready";
  if (sideboard_locked !== undefined)
    return `${sideboard_locked ? "locks" : "unlocks"} their sideboard`;
  return ping_seconds === -1 ? "has lost the connection" : "is back";
}

function shuffled(state: TableState, event: Shuffle, { context, event_list }: Batch): Sentence {
  const { player_id: player, start, end } = event;
  const actor = who(state, player);
  // An opening hand is dealt by a mulligan that has no cards to put back.
  if (context?.kind === "Mulligan" && event_list.some(({ kind }) => kind === "MoveCard"))
    return action(say`${actor} takes a mulligan to ${context.number}.`);
  const place = { player, zone: event.zone_name };
  const { length } = cardsAt(state, place);
  const [first = 0, last = 0] = [start, end].map((at) => (at < 0 ? at + length : at));
  const count = counted(last - first + 1, "card");
  const toBottom = last === length - 1;
  const fromTop = toBottom ? "" : `the top ${count} of `;
  const lower = toBottom ? `the bottom ${count} of ` : `cards ${first + 1} to ${last + 1} of `;
  return action(
    say`${actor} shuffles ${first === 0 ? fromTop : lower}${zoneWords(state, place, player)}.`,
  );
}

function pointed(
  state: TableState,
  { player_id: player, arrow_info: arrow }: CreateArrow,
): Sentence {
  const { target_player_id, target_zone: zone, target_card_id = -1 } = arrow;
  const start = { player: arrow.start_player_id, zone: arrow.start_zone };
  const from = endWords(state, start, arrow.start_card_id, player);
  const to = zone
    ? endWords(state, { player: target_player_id, zone }, target_card_id, player)
    : who(state, target_player_id);
  return action(say`${who(state, player)} points from ${from} to ${to}.`);
}

function kept({
  always_reveal_top_card: reveal,
  always_look_at_top_card: look,
}: ChangeZoneProperties) {
  const habit = (on: boolean | undefined, deed: string) =>
    on === undefined ? [] : [`${on ? "starts" : "stops"} ${deed}`];
  return [...habit(reveal, "revealing"), ...habit(look, "looking at")].join(" and ");
}

function sentence(state: TableState, event: Event, batch: Batch): Sentence {
  const player = event.player_id;
  const actor = who(state, player);
  const counter = (id: number) => personOf(state, player)?.counters.find((each) => each.id === id);
  switch (event.kind) {
    case "GameStateChanged":
      return snapped(state, event);
    case "Join": {
      const { user_info, spectator, judge } = event.player_properties;
      const deed = judge ? "joins as a judge" : spectator ? "comes to watch" : "sits down";
      return action(say`${[{ player, name: user_info.name }]} ${deed}.`);
    }
    case "Leave":
      return action(say`${actor} ${DEPARTURES[event.reason]}.`);
    case "Kicked":
      return action(["You have been removed from the table."]);
    case "GameHostChanged":
      return action(say`${actor} is now the host.`);
    case "GameClosed":
      return action(["The table has closed."]);
    case "GameSay":
      return { tone: "chat", words: say`${actor}: ${event.message}` };
    case "PlayerPropertiesChanged":
      return action(say`${actor} ${changed(event, batch)}.`);
    case "SetActivePlayer":
      return { tone: "turn", words: say`${who(state, event.active_player_id)}'s turn` };
    case "SetActivePhase":
      return { tone: "phase", words: [phaseName(event.phase)] };
    case "ReverseTurn":
      return action(say`${actor} ${event.reversed ? "reverses" : "restores"} the turn order.`);
    case "RollDie": {
      const { sides, values } = event;
      const sorted = values.toSorted((a, b) => a - b).join(", ");
      if (sides === 2 && values.length === 1) {
        return action(say`${actor} flips a coin: ${event.value === 1 ? "heads" : "tails"}.`);
      }
      const dice = values.length === 1 ? "one die" : `${values.length} dice`;
      return action(say`${actor} rolls ${dice} of ${sides} sides: ${sorted}.`);
    }
    case "CreateCounter": {
      const { counter_info: made } = event;
      return action(say`${actor} adds a counter for ${counterName(made)}, at ${made.count}.`);
    }
    case "SetCounter": {
      const old = counter(event.counter_id);
      const gain = event.value - (old?.count ?? 0);
      const change = `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;
      return action(
        say`${actor} sets ${old ? counterName(old) : "a counter"} to ${event.value} (${change}).`,
      );
    }
    case "DelCounter": {
      const old = counter(event.counter_id);
      return action(say`${actor} removes their counter${old ? ` for ${counterName(old)}` : ""}.`);
    }
    case "Shuffle":
      return shuffled(state, event, batch);
    case "DrawCards": {
      if (event.number === 0) return action(say`${actor} draws no cards.`);
      const names = event.cards?.length === 1 ? say`: ${listed(event.cards)}` : [];
      return action(say`${actor} draws ${counted(event.number, "card")}${names}.`);
    }
    case "GameLogNotice":
      return action(say`${actor} has no draw to undo.`);
    case "DumpZone":
      return looked(state, event);
    case "RevealCards": {
      const shown = revealed(state, event);
      // A snapshot comes with the top cards that were already on show.
      return batch.event_list[0]?.kind === "GameStateChanged" ? detail(shown.words) : shown;
    }
    case "ChangeZoneProperties": {
      const zone = zoneWords(state, { player, zone: event.zone_name }, player);
      return action(say`${actor} ${kept(event)} the top card of ${zone}.`);
    }
    case "FlipCard": {
      const card = event.face_down
        ? cardAt(state, { player, zone: event.zone_name }, event.card_id)
        : cardWords(identityIn(event.card_name, event.card_provider_id));
      return action(say`${actor} turns ${card} face ${event.face_down ? "down" : "up"}.`);
    }
    case "SetCardAttr":
      return attributed(state, event, batch);
    case "SetCardCounter":
      return countered(state, event);
    case "AttachCard":
      return attached(state, event);
    case "CreateArrow":
      return pointed(state, event);
    case "DeleteArrow":
      return detail(say`An arrow of ${actor}'s is removed.`);
    case "CreateToken":
      return created(state, event, batch);
    case "DestroyCard":
      return destroyed(state, event, batch);
    case "MoveCard":
      return moved(state, event, batch);
  }
}

export function describe(state: TableState, event: Event, batch: Batch): Sentence {
  const { tone, words } = sentence(state, event, batch);
  const judge = batch.forced_by_judge;
  return { tone, words: judge === undefined ? words : say`${words} (Judge: ${who(state, judge)})` };
}
