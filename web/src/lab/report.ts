/** What the lab says of the rules and of the table. */

import type { Finding, Rerun } from "../transport/messages.ts";
import { type Checker, errorsIn } from "./checker.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { isSame, type Source } from "./source.ts";

export interface Report {
  readonly tone: "good" | "warning" | "error" | "waiting";
  readonly words: string;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Where a run went wrong. `source` is that line as it then was. */
export interface Fault {
  readonly line: number;
  readonly source: string;
  readonly message: string;
  readonly column?: number;
  readonly code?: string;
}

/** Its line is found again if an edit has moved it. Null once that line has been changed. */
export function markFault(text: string, fault: Fault): Finding | null {
  const { line: was, source, message, code = "fault" } = fault;
  const lines = text.split("\n");
  const [line] = lines
    .flatMap((each, at) => (each.trim() === source.trim() ? [at + 1] : []))
    .sort((a, b) => Math.abs(a - was) - Math.abs(b - was));
  if (!line) return null;
  const written = lines[line - 1]?.trimEnd() ?? "";
  const column = fault.column || written.search(/\S|$/) + 1;
  const length = Math.max(1, [...written].length - column + 1);
  return { line, column, length, severity: "error", code, message };
}

/** The fault that stopped the game. */
export function faultIn(text: string, stopped: Rehearsal["stopped"]): Finding | null {
  const { line, source, reason: message } = stopped?.stop ?? {};
  const { column, code } = stopped?.fault ?? {};
  if (!line || !message || typeof source !== "string") return null;
  return markFault(text, { line, source, message, column, code });
}

/** Each once, and errors first. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  const distinct = new Map(
    findings.map((each) => [`${each.line}:${each.column}:${each.message}`, each]),
  );
  const rank = ({ severity }: Finding) => Number(severity !== "error");
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b) || a.line - b.line);
}

/** The checker's findings, with what only the table could find. */
export function allFindings(
  source: Source,
  checked: readonly Finding[],
  rehearsal: Rehearsal,
): Finding[] {
  const { setback, stopped } = rehearsal;
  const all = [
    ...checked,
    ...(setback && isSame(setback, source) ? setback.findings : []),
    faultIn(source.rules, stopped) ?? [],
  ].flat();
  return inOrder(all);
}

function rerunReport({ kept, of, reason }: Rerun, edited: boolean): Report {
  const whole = of === 1 ? "Kept the one move so far." : `Kept all ${of} moves.`;
  const unplayed = edited
    ? "The table has your new rules."
    : "The table runs these rules, and follows your edits.";
  const count = kept < of ? `Kept ${kept} of ${counted(of, "move")}.` : of ? whole : unplayed;
  return reason ? { tone: "warning", words: `${count} ${reason}` } : { tone: "good", words: count };
}

export function report(source: Source, checker: Checker, rehearsal: Rehearsal): Report {
  const { running, setback, stopped } = rehearsal;
  const meanwhile = running
    ? "The table still runs the last rules that worked."
    : "The game cannot start.";
  if (checker.trouble) return { tone: "error", words: checker.trouble };
  if (!running || !isSame(running, source)) {
    const errors = errorsIn(checker.checked?.findings ?? []).length;
    if (errors) return { tone: "error", words: `${counted(errors, "error")}. ${meanwhile}` };
    if (!setback || !isSame(setback, source))
      return { tone: "waiting", words: running ? "Trying your edit…" : "Dealing…" };
    const [found] = errorsIn(setback.findings);
    const cause = found
      ? `Line ${found.line} stops the game as it starts.`
      : setback.failure.message;
    return { tone: "error", words: running ? `${cause} ${meanwhile}` : cause };
  }
  if (!stopped) return rerunReport(running.rerun, running.edited);
  const { line, reason } = stopped.stop;
  return {
    tone: "error",
    words: `The game has stopped${line ? ` at line ${line}` : ""}: ${reason}`,
  };
}
