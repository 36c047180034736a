/** A game in a few words: who played, who won and when. */

import { listed } from "../online/people.ts";
import type { Listing } from "../transport/messages.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;
const RECENT_SECONDS = 7 * 86_400;

const relative = new Intl.RelativeTimeFormat("en");
const dated = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** Against bots, the table knows its one person by a number alone. */
function nameOf({ opponents, names }: Listing, seat: number): string | null {
  const name = names[seat] ?? null;
  return name !== null && opponents === "bots" ? "You" : name;
}

function namesAndBots(names: readonly (string | null)[]): string[] {
  const people = names.filter((name) => name !== null);
  const bots = names.length - people.length;
  return bots === 0 ? people : [...people, bots === 1 ? "a bot" : `${bots} bots`];
}

export function whoPlayed(listing: Listing): string {
  const names = listing.names.map((_, seat) => nameOf(listing, seat));
  if (listing.opponents === "hotseat") {
    return `${names.length} ${names.length === 1 ? "player" : "players"} on one device`;
  }
  // A tabletop has no bots: between games, a seat with no name is free.
  if (listing.phase !== "waiting" && listing.engine !== "tabletop")
    return listed(namesAndBots(names));
  const people = names.filter((name) => name !== null);
  const free = names.length - people.length;
  const seats = free > 0 && `${free} ${free === 1 ? "seat" : "seats"} free`;
  return [listed(people), seats].filter(Boolean).join(" · ");
}

export function whoWon(listing: Listing): string {
  const names = listing.winners.map((seat) => nameOf(listing, seat));
  if (listing.names.length === 0) return "Closed";
  if (names.length === 0) return "No winner";
  return names.length === 1 && names[0] === null
    ? "A bot won"
    : `${listed(namesAndBots(names))} won`;
}

/** Both are in seconds since 1970. */
export function when(then: number, now: number): string {
  const age = now - then;
  if (age >= RECENT_SECONDS) return dated.format(then * 1000);
  const [unit, seconds] = UNITS.find(([, seconds]) => age >= seconds) ?? [];
  return unit && seconds ? relative.format(-Math.floor(age / seconds), unit) : "Just now";
}
