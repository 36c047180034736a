/** What the editor says of the script and of the table. */

import { errorsIn } from "../../lab/checker.ts";
import { counted, inOrder, markFault, type Report } from "../../lab/report.ts";
import type { Finding, ScriptApi } from "../../transport/messages.ts";
import type { RuleBench } from "./bench.ts";
import type { Suspension } from "./practice.ts";
import { slipsIn } from "./script/slips.ts";

/** `ran` is the text that failed. A failure with no line is shown on the first, until any edit. */
function marked(text: string, ran: string, { line, message }: Suspension): Finding[] {
  if (line === null && text !== ran) return [];
  const source = ran.split("\n")[(line ?? 1) - 1] ?? "";
  const said = line === null ? `The rule was suspended: ${message}.` : message;
  const finding = markFault(text, { line: line ?? 1, source, message: said });
  return finding ? [finding] : [];
}

/** The compiler's error. Failing that, the slips, and what went wrong at the table or on trial. */
export function findingsOf({ checker, practice, trial }: RuleBench, api: ScriptApi | null) {
  const { text = "", findings = [] } = checker.checked ?? {};
  if (findings.length > 0) return { text, findings };
  const { running, suspension } = practice;
  const tried = trial?.text === text && trial.outcome.kind === "reported" && trial.outcome.report;
  const failures = (tried ? tried.rule.errors : []).filter(({ line }) => line !== null);
  const all = [
    ...(running && suspension ? marked(text, running.text, suspension) : []),
    ...failures.flatMap((failure) => marked(text, text, failure)),
    ...(api ? slipsIn(text, api) : []),
  ];
  return { text, findings: inOrder(all) };
}

export function report({ text, checker, practice }: RuleBench): Report {
  const { running, suspension, trouble, starting, setting } = practice;
  const [error] = errorsIn(checker.checked?.findings ?? []);
  if (checker.trouble) return { tone: "error", words: checker.trouble };
  if (error)
    return { tone: "error", words: `The rule cannot run until line ${error.line} is mended.` };
  if (starting || !checker.checked) return { tone: "waiting", words: "Dealing…" };
  if (trouble) return { tone: "error", words: `The rule has not reached the table. ${trouble}` };
  if (running?.text !== text) {
    return { tone: "waiting", words: "Press Run, or Ctrl+Enter, to deal again with your edits." };
  }
  if (suspension) {
    const place = suspension.line === null ? "" : ` at line ${suspension.line}`;
    return { tone: "error", words: `Your rule was suspended${place}: ${suspension.message}` };
  }
  const others = setting.before.length;
  const after = others ? `, after ${counted(others, "other")}` : "";
  return { tone: "good", words: `The table runs your rule${after}.` };
}
