/** The table as a fold over batches. A snapshot is a batch too, and the log outlasts it. */

import type { Batch, Event } from "../../transport/tabletop-messages.ts";
import { withHolding, withPerson } from "./changing.ts";
import { describe } from "./log.ts";
import { attachCard, flipCard, setCardAttr, setCardCounter } from "./marking.ts";
import { createToken, destroyCard, drawCards, moveCard, shuffle } from "./moving.ts";
import { forgetReveals, revealCards } from "./revealing.ts";
import { takeSnapshot } from "./snapshot.ts";
import { idOf, type Line, type Person, type TableState } from "./state.ts";

export const MOST_LINES = 2000;

function happen(state: TableState, event: Event): TableState {
  const id = event.player_id;
  const theirs = (change: (person: Person) => Partial<Person>) => withPerson(state, id, change);
  const others = () => state.people.filter((person) => idOf(person) !== id);
  switch (event.kind) {
    case "GameStateChanged":
      return takeSnapshot(state, event);
    case "Join": {
      const newcomer = { properties: event.player_properties, zones: {}, counters: [], arrows: [] };
      return { ...state, people: [...others(), newcomer].sort((a, b) => idOf(a) - idOf(b)) };
    }
    case "Leave":
      return { ...forgetReveals(state, id), people: others() };
    case "PlayerPropertiesChanged": {
      const changed = event.player_properties;
      const after = theirs(({ properties }) => ({ properties: { ...properties, ...changed } }));
      if (!changed.conceded) return after;
      return withPerson(forgetReveals(after, id), id, () => ({ zones: {}, counters: [] }));
    }
    case "SetActivePlayer":
      return { ...state, activePlayer: event.active_player_id };
    case "SetActivePhase":
      return { ...state, phase: event.phase };
    case "ReverseTurn":
      return { ...state, reversed: event.reversed };
    case "RollDie":
      return { ...state, roll: { ...event, batch: state.batch } };
    case "CreateCounter":
      return theirs(({ counters }) => ({ counters: [...counters, event.counter_info] }));
    case "SetCounter":
      return theirs(({ counters }) => ({
        counters: counters.map((each) =>
          each.id === event.counter_id ? { ...each, count: event.value } : each,
        ),
      }));
    case "DelCounter":
      return theirs(({ counters }) => ({
        counters: counters.filter((each) => each.id !== event.counter_id),
      }));
    case "CreateArrow":
      return theirs(({ arrows }) => ({ arrows: [...arrows, event.arrow_info] }));
    case "DeleteArrow":
      return theirs(({ arrows }) => ({
        arrows: arrows.filter((each) => each.id !== event.arrow_id),
      }));
    case "ChangeZoneProperties":
      return withHolding(state, { player: id, zone: event.zone_name }, (old) => ({
        always_reveal_top_card: event.always_reveal_top_card ?? old.always_reveal_top_card,
        always_look_at_top_card: event.always_look_at_top_card ?? old.always_look_at_top_card,
        announced: undefined,
      }));
    case "Shuffle":
      return shuffle(state, event);
    case "DrawCards":
      return drawCards(state, event);
    case "MoveCard":
      return moveCard(state, event);
    case "CreateToken":
      return createToken(state, event);
    case "DestroyCard":
      return destroyCard(state, event);
    case "RevealCards":
      return revealCards(state, event);
    case "FlipCard":
      return flipCard(state, event);
    case "SetCardAttr":
      return setCardAttr(state, event);
    case "SetCardCounter":
      return setCardCounter(state, event);
    case "AttachCard":
      return attachCard(state, event);
    case "Kicked":
    case "GameHostChanged":
    case "GameClosed":
    case "GameSay":
    case "GameLogNotice":
    case "DumpZone":
      return state;
  }
}

export function reduce(before: TableState, batch: Batch): TableState {
  let state = { ...before, batch: before.batch + 1 };
  let key = before.log.at(-1)?.key ?? 0;
  const lines: Line[] = [];
  for (const event of batch.event_list) {
    lines.push({ key: ++key, ...describe(state, event, batch) });
    state = happen(state, event);
  }
  return { ...state, log: [...before.log, ...lines].slice(-MOST_LINES) };
}
