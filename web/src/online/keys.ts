/** What this browser keeps in order to be known again: a token for each table, and a name. */

import { Slot } from "../storage/slot.ts";

const PREFIX = "cardwright.table.";
const VERSION = 1;
const MOST_KEPT = 200;
const KEPT_MS = 180 * 24 * 3600 * 1000;

interface Kept {
  readonly token: string;
  readonly seen: number;
}

/** Each table has an entry to itself, so that tabs at different tables cannot undo each other. */
export const entryOf = (room: string) => PREFIX + room;

function slotAt(entry: string): Slot<Kept> {
  return new Slot(entry, VERSION, ({ token, seen }) =>
    typeof token === "string" && typeof seen === "number" ? { token, seen } : null,
  );
}

/** What cannot be read may be a later version's, and is left alone. */
function prune(now: number): void {
  const entries = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "")
    .filter((entry) => entry.startsWith(PREFIX))
    .flatMap((entry) => {
      const kept = slotAt(entry).read();
      return kept ? [{ entry, seen: kept.seen }] : [];
    })
    .sort((a, b) => b.seen - a.seen);
  entries.forEach(({ entry, seen }, place) => {
    if (place >= MOST_KEPT - 1 || now - seen > KEPT_MS) localStorage.removeItem(entry);
  });
}

export function storedToken(room: string): string | null {
  return slotAt(entryOf(room)).read()?.token ?? null;
}

/** False if storage is full or forbidden. */
export function storeToken(room: string, token: string, now = Date.now()): boolean {
  try {
    prune(now);
    return slotAt(entryOf(room)).write({ token, seen: now });
  } catch {
    return false;
  }
}

/** Where storage fails, the token reaches the table's page in the address's fragment. */
export function addressOf(room: string, unstored: string | null = null): string {
  const fragment = unstored === null ? "" : `#${new URLSearchParams({ token: unstored })}`;
  return `/tables/${encodeURIComponent(room)}${fragment}`;
}

/** The tab's history outlives a reload even where nothing can be stored. */
export function keepToken(room: string, token: string): void {
  storeToken(room, token);
  history.replaceState({ token }, "");
}

/** Takes a token out of the address at once, for the address is what people pass on. */
export function tokenOnArrival(room: string): string | null {
  const carried = new URLSearchParams(location.hash.slice(1)).get("token");
  if (carried) history.replaceState({ token: carried }, "", location.pathname);
  return storedToken(room) ?? history.state?.token ?? null;
}

const NAME = new Slot<{ name: string }>("cardwright.name", VERSION, (stored) =>
  typeof stored.name === "string" ? stored : null,
);

export function recallName(): string {
  return NAME.read()?.name ?? "";
}

export function rememberName(name: string): void {
  NAME.write({ name });
}
