/** What the page says of a tabletop and its people. */

import { listed } from "../../online/people.ts";
import type { Applicant, Assembly, Member } from "../../transport/tabletop-messages.ts";

export const titleOf = ({ terms }: Assembly) => terms.description || "Tabletop";

export const players = ({ members }: Assembly) => members.filter(({ spectator }) => !spectator);

export const freeSeats = (assembly: Assembly) =>
  assembly.phase === "playing" ? 0 : assembly.terms.max_players - players(assembly).length;

export function seesAll({ terms }: Assembly, { judge, spectator }: Member): boolean {
  return judge || (spectator && terms.spectators_see_everything);
}

export function namesOf({ members, you }: Assembly, ids: readonly number[]): string {
  const chosen = members.filter(({ player_id }) => ids.includes(player_id));
  return listed(chosen.map(({ player_id, name }) => (player_id === you ? "you" : name)));
}

/** Who sees every hand, if anybody does. */
export function warning(assembly: Assembly): string | null {
  const ids = assembly.members.filter((each) => seesAll(assembly, each)).map((m) => m.player_id);
  if (ids.length === 0) return null;
  const names = namesOf(assembly, ids).replace(/^you\b/, "You");
  return `${names} ${ids.length === 1 && ids[0] !== assembly.you ? "sees" : "see"} every hand`;
}

export function wish({ judge, spectator }: Applicant): string {
  if (judge) return `${spectator ? "" : "play and "}judge, and so to see every hand`;
  return spectator ? "watch" : "play";
}

/** What the next game is waiting for. */
export function outlook(assembly: Assembly): string {
  const me = players(assembly).find(({ player_id }) => player_id === assembly.you);
  const free = freeSeats(assembly);
  if (me && !me.deck_hash) return "Choose a deck.";
  if (free > 0) return `Waiting for ${free} more ${free === 1 ? "player" : "players"}.`;
  const slow = players(assembly).flatMap(({ ready, player_id }) => (ready ? [] : player_id));
  if (assembly.terms.max_players === 1 && me) return "Start when you like.";
  return `Waiting for ${namesOf(assembly, slow)} to be ready.`;
}

export function facts({ terms, locked }: Assembly): [string, string][] {
  const entry = [
    terms.only_registered && "an account",
    locked && "the password",
    terms.only_buddies && "the host’s word",
  ].filter((need) => need !== false);
  const sight = terms.spectators_see_everything ? "See every hand" : "See no hands";
  const voice = terms.spectators_can_talk ? "can chat" : "cannot chat";
  return [
    ["Starting life", String(terms.starting_life_total)],
    ["To sit down", entry.length > 0 ? `Needs ${listed(entry)}` : "The link is enough"],
    ["Spectators", terms.spectators_allowed ? `${sight}, ${voice}` : "None"],
    ["Deck lists", terms.share_decklists_on_load ? "Open to all here" : "Private"],
    ["In the lobby", terms.public ? "Yes" : "No"],
  ];
}
