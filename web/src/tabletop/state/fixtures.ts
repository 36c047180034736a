/** Small tables for tests. The players are Ann, Bo, Cy and so on, and the viewer is Ann. */

import type { Card, Event, Player, Zone, ZoneName } from "../../transport/tabletop-messages.ts";
import { reduce } from "./reducer.ts";
import { BLANK, EMPTY, isHidden, type TableState } from "./state.ts";

const NAMES = ["Ann", "Bo", "Cy", "Dee"];
const ZONES: readonly ZoneName[] = ["deck", "sb", "hand", "table", "stack", "grave", "rfg"];
const WHITE = { r: 255, g: 255, b: 255, a: 255 };

/** A number is of cards that cannot be seen. */
export type Side = Partial<Record<ZoneName, number | readonly Partial<Card>[]>> & {
  judge?: boolean;
};

function zone(name: ZoneName, cards: Side[ZoneName] = []): Zone {
  const card_list = typeof cards === "number" ? [] : cards.map((card) => ({ ...BLANK, ...card }));
  return {
    name,
    type: isHidden(name) ? "HiddenZone" : name === "hand" ? "PrivateZone" : "PublicZone",
    with_coords: name === "table",
    card_count: typeof cards === "number" ? cards : cards.length,
    card_list,
    always_reveal_top_card: false,
    always_look_at_top_card: false,
  };
}

function player(side: Side, player_id: number): Player {
  const user_info = {
    name: NAMES[player_id] ?? `Guest ${player_id}`,
    registered: false,
    moderator: false,
  };
  const standing = {
    spectator: false,
    judge: side.judge ?? false,
    conceded: false,
    ping_seconds: 0,
  };
  const deck = { ready_start: false, deck_hash: "", sideboard_locked: true };
  return {
    properties: { player_id, user_info, ...standing, ...deck },
    zone_list: ZONES.map((name) => zone(name, side[name])),
    counter_list: [{ id: 0, name: "life", counter_color: WHITE, radius: 25, count: 20 }],
    arrow_list: [],
  };
}

export function snapshot(...sides: Side[]): Event {
  const turn = { game_started: true, active_player_id: 0, active_phase: 3, seconds_elapsed: 0 };
  const player_list = sides.map(player);
  return { kind: "GameStateChanged", player_id: -1, player_list, reversed: false, ...turn };
}

export const after = (state: TableState, ...event_list: Event[]) => reduce(state, { event_list });
export const table = (...sides: Side[]) => after(EMPTY, snapshot(...sides));

/** One of Ann's cards, with everything withheld that is not given. */
export function moves(start_zone: ZoneName, target_zone: ZoneName, given = {}): Event {
  const players = { player_id: 0, start_player_id: 0, target_player_id: 0 };
  const withheld = { card_id: -1, new_card_id: -1, position: -1, x: -1, y: 0, face_down: false };
  return { kind: "MoveCard", ...players, start_zone, target_zone, ...withheld, ...given };
}
