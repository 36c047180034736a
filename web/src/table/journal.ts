/** What the table remembers of the play: the log, the last trick, and what to say aloud. */

import { spokenName } from "../cards/naming.ts";
import type { Event, Face, Moved, View } from "../transport/messages.ts";

interface TrickCard {
  readonly face: Face | null;
  readonly seat: number | null;
}

export interface Trick {
  readonly cards: readonly TrickCard[];
  readonly taker: number | null;
}

export interface Line {
  readonly number: number;
  /** It may name seats as the rules do, with `{seat0}`. */
  readonly text: string;
}

export interface Journal {
  readonly log: readonly Line[];
  readonly spoken: readonly Line[];
  readonly lying: readonly TrickCard[];
  readonly lastTrick: Trick | null;
}

export const BLANK_JOURNAL: Journal = { log: [], spoken: [], lying: [], lastTrick: null };

const LONGEST_LOG = 500;
const MOST_SPOKEN = 12;

function add(lines: readonly Line[], text: string, most: number): Line[] {
  return [...lines.slice(1 - most), { number: (lines.at(-1)?.number ?? 0) + 1, text }];
}

function say(journal: Journal, text: string): Journal {
  return { ...journal, spoken: add(journal.spoken, text, MOST_SPOKEN) };
}

function write(journal: Journal, text: string): Journal {
  return { ...say(journal, text), log: add(journal.log, text, LONGEST_LOG) };
}

function noteMove(journal: Journal, event: Moved, view: View): Journal {
  const from = view.zones.find((zone) => zone.id === event.source);
  const to = view.zones.find((zone) => zone.id === event.destination);
  if (!from || !to) return journal;
  if (from.layout === "trick" && journal.lying.length > 0) {
    const swept = { ...journal, lying: [], lastTrick: { cards: journal.lying, taker: to.owner } };
    return to.owner === null ? swept : say(swept, `Trick to {seat${to.owner}}.`);
  }
  const played = event.cards.map(({ face }) => ({ face, seat: from.owner }));
  const next =
    to.layout === "trick" ? { ...journal, lying: [...journal.lying, ...played] } : journal;
  const shown = event.cards.filter((card) => card.lands_up).map((card) => spokenName(card.face));
  if (shown.length === 0) return next;
  const seat = to.owner ?? from.owner;
  const who = seat === null ? to.label || "Table" : `{seat${seat}}`;
  return say(next, `${to.owner === null ? "" : "To "}${who}: ${shown.join(", ")}.`);
}

export function note(journal: Journal, event: Event, view: View): Journal {
  switch (event.kind) {
    case "moved":
      return noteMove(journal, event, view);
    case "log":
      return write(journal, event.text);
    case "revealed":
      return write(journal, `Shown: ${event.faces.map(spokenName).join(", ")}.`);
    default:
      return journal;
  }
}
