import { useMemo, useRef, useState } from "preact/hooks";
import { idOf, personOf, playersOf, type TableState } from "../state/state.ts";
import { type Desk, refreshed, type Scope, tell } from "./scope.ts";
import { refusalIn, type Send, sendInOrder } from "./sending.ts";
import { isOpen, withSightings } from "./views.ts";

export interface Visit {
  readonly state: TableState;
  /** The viewer's `player_id`, or null for a visitor. In a replay, whose side to show. */
  readonly you: number | null;
  /** Commands run last to first. It never rejects, and its replies are in the order given. */
  readonly send: Send;
  readonly host?: number | null;
  /** For a replay: nothing can be done but looking. */
  readonly readOnly?: boolean;
}

/** All that names cards by their keys. What was revealed before now is only in the log. */
function cleared(state: TableState, readOnly = false) {
  const stale = state.reveals.filter(({ writable }) => !writable && !readOnly);
  const closedReveals = stale.map(({ key }) => key);
  return { selection: [], views: [], closedReveals, menu: null, aim: null, landing: new Map() };
}

export function freshDesk(state: TableState, readOnly?: boolean): Desk {
  const nothing = { dialog: null, notice: null, lastToken: null, actingAs: null, watched: null };
  return { ...cleared(state, readOnly), ...nothing, numbers: {}, logOpen: false };
}

/** The scope of the keys: the player at the bottom, and the selected cards. */
export function scopeOf(visit: Visit, desk: Desk, change: Scope["change"]): Scope {
  const { state, send, readOnly } = visit;
  const you = readOnly ? null : visit.you;
  const players = playersOf(state).map(idOf);
  const player =
    [desk.actingAs, visit.you, players[0]].find((id) => players.includes(id ?? -1)) ?? -1;
  const act: Scope["act"] = async (as, commands) => {
    const replies = await sendInOrder(send, as === you ? null : as, commands);
    const refusal = refusalIn(replies);
    if (refusal) tell({ change }, refusal);
    return replies;
  };
  const judge = personOf(state, you)?.properties.judge ?? false;
  const host = you !== null && visit.host === you;
  return {
    state,
    desk,
    you,
    host,
    judge,
    player,
    cards: refreshed(state, desk.selection),
    change,
    act,
  };
}

export function useScope(visit: Visit): Scope {
  const { state, readOnly } = visit;
  const [, redraw] = useState<object>();
  const kept = useRef<{ origin: unknown; desk: Desk }>(null);
  kept.current ??= { origin: state.origin, desk: freshDesk(state, readOnly) };
  const own = kept.current;
  // It is done before drawing, so that no window shows old names on the cards of a new deal.
  if (own.origin !== state.origin) {
    own.origin = state.origin;
    own.desk = { ...own.desk, ...cleared(state, readOnly) };
  }
  const open = own.desk.views.filter((view) => isOpen(state, view));
  if (open.length < own.desk.views.length) own.desk = { ...own.desk, views: open };
  const change: Scope["change"] = (update) => {
    own.desk = { ...own.desk, ...(typeof update === "function" ? update(own.desk) : update) };
    redraw({});
  };
  const { views } = own.desk;
  const wiser = useMemo(() => withSightings(state, views), [state, views]);
  return scopeOf({ ...visit, state: wiser }, own.desk, change);
}
