/** Try this rule: what bots' rounds show of a rule. The publishing dialog has it too. */

import { useEffect, useState } from "preact/hooks";
import type { TrialFigures, TrialReport } from "../../transport/messages.ts";
import { tryRule } from "./calls.ts";
import "./trial.css";

export type Outcome =
  | { readonly kind: "running" }
  | { readonly kind: "failed"; readonly words: string }
  | { readonly kind: "reported"; readonly report: TrialReport };

const TONES = { good: "Good", warning: "Worth a look", error: "A problem" };

export function outcomeOf(text: string, players: number | null): Promise<Outcome> {
  return tryRule(text, players).then(
    (report) => ({ kind: "reported", report }),
    ({ message }: Error) => ({ kind: "failed", words: message }),
  );
}

type GoTo = (line: number) => void;

function Errors({ figures, goTo }: { figures: TrialFigures; goTo?: GoTo }) {
  if (figures.errors.length === 0) return null;
  return (
    <ul class="trial-errors">
      {figures.errors.map(({ line, message, rounds }) => (
        <li key={`${line} ${message}`}>
          {line !== null &&
            (goTo ? (
              <button type="button" onClick={() => goTo(line)}>
                Line {line}
              </button>
            ) : (
              <b>Line {line}</b>
            ))}{" "}
          <code>{message}</code>{" "}
          <small>
            in {rounds} {rounds === 1 ? "round" : "rounds"}
          </small>
        </li>
      ))}
    </ul>
  );
}

function Lengths({ report: { rule, standard } }: { report: TrialReport }) {
  if (rule.turns === null || standard.turns === null) return null;
  const longest = Math.max(rule.turns, standard.turns);
  const bar = (label: string, turns: number) => (
    <div>
      {label}
      <span style={{ width: `${(100 * turns) / longest}%` }} />
    </div>
  );
  // The sentence above it has the same figures.
  return (
    <div class="trial-lengths" aria-hidden="true">
      {bar("This rule", rule.turns)}
      {bar("Standard", standard.turns)}
    </div>
  );
}

interface Props {
  readonly outcome: Outcome;
  readonly onRetry: () => void;
  readonly goTo?: GoTo;
}

export function TrialOutcome({ outcome, onRetry, goTo }: Props) {
  const report = outcome.kind === "reported" ? outcome.report : null;
  return (
    <div class="trial" data-outcome={outcome.kind}>
      <p class="trial-summary" role="status">
        {outcome.kind === "running" && "Bots are playing 200 rounds with the rule…"}
        {outcome.kind === "failed" && `The rule could not be tried. ${outcome.words}`}
        {report?.summary}
      </p>
      {outcome.kind === "running" && <div class="trial-progress" />}
      {outcome.kind === "failed" && (
        <button type="button" class="button button-quiet" onClick={onRetry}>
          Try again
        </button>
      )}
      {report && (
        <ul class="trial-points">
          {report.points.map(({ topic, tone, headline, words }) => (
            <li key={topic} data-topic={topic} data-verdict={tone}>
              <span class="trial-mark" role="img" aria-label={TONES[tone]} />
              <strong>{headline}</strong>
              <p>{words}</p>
              {topic === "Errors" && <Errors figures={report.rule} goTo={goTo} />}
              {topic === "Length" && <Lengths report={report} />}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Tries the rule as soon as it is shown. */
export function Trial({ text }: { text: string }) {
  const [outcome, setOutcome] = useState<Outcome>({ kind: "running" });
  const [attempt, setAttempt] = useState({});
  useEffect(() => {
    let wanted = true;
    setOutcome({ kind: "running" });
    void outcomeOf(text, null).then((came) => wanted && setOutcome(came));
    return () => {
      wanted = false;
    };
  }, [text, attempt]);
  return <TrialOutcome outcome={outcome} onRetry={() => setAttempt({})} />;
}
