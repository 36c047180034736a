/** A deck as the server describes it, and the changes that an editor or a plan makes to one. */

export type Board = "main" | "side";

export interface Entry {
  readonly zone: string;
  readonly name: string;
  readonly count: number;
  readonly set_code: string;
  readonly collector_number: string;
  readonly provider_id: string;
}

export interface PlanMove {
  readonly card_name: string;
  readonly start_zone: string;
  readonly target_zone: string;
}

/** The server sends more, such as tags, which is carried along and sent back. */
export interface Deck {
  readonly entries: readonly Entry[];
  readonly name: string;
  readonly comments?: string;
  readonly banner_card?: string;
  readonly plans?: readonly { readonly name: string; readonly moves: readonly PlanMove[] }[];
}

export const EMPTY: Deck = { name: "", entries: [] };
export const OTHER: Readonly<Record<Board, Board>> = { main: "side", side: "main" };
export const BOARD_NAMES: Readonly<Record<Board, string>> = {
  main: "Main deck",
  side: "Sideboard",
};
export const BOARDS: readonly Board[] = ["main", "side"];

export function titleOf({ name }: { name: string }): string {
  return name.trim() || "Untitled deck";
}

export function entriesIn(deck: Deck, zone: string): Entry[] {
  return deck.entries.filter((entry) => entry.zone === zone);
}

export function total(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + entry.count, 0);
}

export function sizeOf(deck: Deck): string {
  const [main, side] = BOARDS.map((board) => total(entriesIn(deck, board)));
  return `${main} ${main === 1 ? "card" : "cards"}${side ? ` + ${side}` : ""}`;
}

export function entryFor(name: string, zone: Board): Entry {
  return { zone, name, count: 0, set_code: "", collector_number: "", provider_id: "" };
}

export function entryKey({ zone, name, set_code, collector_number, provider_id }: Entry): string {
  return JSON.stringify([zone, name, set_code, collector_number, provider_id]);
}

/** With so many more, or fewer, of this printing in its zone. */
export function changed(deck: Deck, entry: Entry, by: number): Deck {
  const key = entryKey(entry);
  const same = (each: Entry) => each.name === entry.name && entryKey(each) === key;
  const all = deck.entries.some(same) ? deck.entries : [...deck.entries, { ...entry, count: 0 }];
  const entries = all.map((each) => (same(each) ? { ...each, count: each.count + by } : each));
  return { ...deck, entries: entries.filter((each) => each.count > 0) };
}

export function moved(deck: Deck, entry: Entry, zone: string): Deck {
  return changed(changed(deck, entry, -1), { ...entry, zone }, 1);
}

function isBoard(zone: string): zone is Board {
  return zone === "main" || zone === "side";
}

/** The deck that a game would start with. As at the table, a move that finds no card is skipped. */
export function planned(deck: Deck, plan: readonly PlanMove[]): Deck {
  return plan.reduce((so, { card_name, start_zone, target_zone }) => {
    const entry = entriesIn(so, start_zone).find(({ name }) => name === card_name);
    return entry && isBoard(start_zone) && isBoard(target_zone)
      ? moved(so, entry, target_zone)
      : so;
  }, deck);
}

/** A move that takes an earlier one back cancels it, so a plan is never longer than its deck. */
export function withMove(plan: readonly PlanMove[], name: string, from: Board): PlanMove[] {
  const earlier = plan.findIndex((move) => move.card_name === name && move.target_zone === from);
  if (earlier >= 0) return plan.toSpliced(earlier, 1);
  return [...plan, { card_name: name, start_zone: from, target_zone: OTHER[from] }];
}
