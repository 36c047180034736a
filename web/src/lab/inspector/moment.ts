/** What the inspector and the time controls both know of a moment in the game. */

import { withNames } from "../../table/names.ts";
import type { Inspection, LabCommand, PastMove, Sitter } from "../../transport/messages.ts";

export interface Moment {
  readonly inspection: Inspection;
  /** All the game's moves, including those that it is wound back past. */
  readonly moves: readonly PastMove[];
  readonly sitters: readonly Sitter[];
  readonly send: (command: LabCommand) => void;
}

/** Rules know a seat by its number, and the table by its name. */
export function seatName(seat: number, sitters: readonly Sitter[]): string {
  const numbered = `Seat ${seat}`;
  const name = sitters[seat]?.name ?? numbered;
  return name === numbered ? name : `${seat} · ${name}`;
}

/** Names the move that leads to a position. */
export function moveWords({ moves, sitters }: Pick<Moment, "moves" | "sitters">, position: number) {
  const move = moves[position - 1];
  if (!move) return "The start";
  const words = withNames(move.words || move.action, sitters);
  return `${seatName(move.seat, sitters)}: ${words}${move.rejected ? " (rejected)" : ""}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
