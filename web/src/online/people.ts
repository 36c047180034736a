/** What the page says of the people at a table. */

import type { Company, Guest, Remark } from "../transport/messages.ts";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const list = new Intl.ListFormat("en-GB");

/** A name that cannot reorder the words and numbers round it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function listed(names: readonly string[]): string {
  return list.format(names.map(isolated));
}

export function you({ guests, you }: Company): Guest | null {
  return guests[you ?? -1] ?? null;
}

export function isHost({ you, host }: Company): boolean {
  return you === host;
}

/** Whether the others may have a bot play for someone. */
export function isMissed(presence: Company["presence"][number]): boolean {
  return presence === "offline" || presence === "idle";
}

export function seated({ guests }: Company): Guest[] {
  return guests.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
}

function bystanders({ guests }: Company): Guest[] {
  return guests.filter(({ seat, online }) => seat === null && online);
}

export function watcherCount(company: Company): number {
  return company.onlookers + bystanders(company).length;
}

export function watchers(company: Company): string | null {
  const { onlookers } = company;
  const nameless = onlookers > 0 ? [`${onlookers} ${onlookers > 1 ? "visitors" : "visitor"}`] : [];
  const all = [...bystanders(company).map(({ name }) => name), ...nameless];
  return all.length > 0 ? `Watching: ${listed(all)}` : null;
}

/** Those for whom the next game waits. The host's word for the first game is Start. */
export function unready(company: Company): Guest[] {
  const excused = company.phase === "waiting" ? company.guests[company.host] : undefined;
  return seated(company).filter((guest) => !guest.ready && guest !== excused);
}

/** The end of `latest` that `known` lacks. Remarks have no ids, so the two are laid to overlap. */
export function missed(known: readonly Remark[], latest: readonly Remark[]): Remark[] {
  const overlaps = (count: number) =>
    known
      .slice(known.length - count)
      .every(({ name, text }, at) => name === latest[at]?.name && text === latest[at]?.text);
  let count = Math.min(known.length, latest.length);
  while (!overlaps(count)) count--;
  return latest.slice(count);
}

export function timerWords(seconds: number): string {
  if (seconds % 60 !== 0) return `${seconds} seconds`;
  return seconds === 60 ? "1 minute" : `${seconds / 60} minutes`;
}
