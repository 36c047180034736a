/** The words about a rule that every list and page shows in the same way. */

import type { Failure } from "../../transport/request.ts";
import type { Summary } from "./rules.ts";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function Tags({ rule, chosen }: { rule: Summary; chosen?: string | false }) {
  return (
    <>
      {rule.starts && <span class="rule-tag">Start rule</span>}
      {rule.standing === "withdrawn" && <span class="rule-tag">Withdrawn</span>}
      {rule.standing === "removed" && <span class="rule-tag rule-tag-alarm">Removed</span>}
      {chosen && <span class="rule-tag rule-tag-chosen">{chosen}</span>}
    </>
  );
}

export function Byline({ rule: { author, version, published } }: { rule: Summary }) {
  if (!published) return null;
  return (
    <span class="rule-byline">
      by <bdi>{author}</bdi>
      {version !== 1 && ` · version ${version}`} · {DAY.format(published * 1000)}
    </span>
  );
}

/** Why it cannot be adopted, where there is more to say than its tag. */
export function Fault({ rule: { problem, file, reason } }: { rule: Summary }) {
  if (problem) {
    return (
      <span class="rule-fault">
        <bdi>{file}</bdi>
        {problem.line ? `, line ${problem.line}` : ""}: <bdi>{problem.message}</bdi>
      </span>
    );
  }
  if (!reason) return null;
  return (
    <span class="rule-fault">
      Removed by a moderator: <bdi>{reason}</bdi>
    </span>
  );
}

/** Of spans alone, so that it may be a link's content. */
export function Caption({ rule, chosen = false }: { rule: Summary; chosen?: string | false }) {
  return (
    <span class="rule-caption">
      <span class="rule-title">
        <bdi class="rule-name">{rule.name}</bdi>
        <Tags rule={rule} chosen={chosen} />
      </span>
      {rule.description && <bdi class="rule-description">{rule.description}</bdi>}
      <Byline rule={rule} />
      <Fault rule={rule} />
    </span>
  );
}

export function Setback({ failure, onRetry }: { failure: Failure; onRetry: () => void }) {
  return (
    <p class="trouble rule-setback" role="alert">
      {failure.message}{" "}
      {failure.passing && (
        <button type="button" class="rule-link" onClick={onRetry}>
          Try again
        </button>
      )}
    </p>
  );
}
