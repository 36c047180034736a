import type { Finding } from "../../transport/messages.ts";
import { Summary } from "../reference/summary.tsx";
import "./problems.css";

const MOST_LISTED = 200;

interface Props {
  /** Null until the rules have been checked. */
  readonly findings: readonly Finding[] | null;
  readonly trouble: string | null;
  readonly allClear: string;
  readonly goTo: (line: number, column: number) => void;
}

export function Problems({ findings, trouble, allClear, goTo }: Props) {
  if (trouble) return <p class="lab-empty">The rules cannot be checked. {trouble}</p>;
  if (!findings) return <p class="lab-empty">Checking…</p>;
  if (findings.length === 0) {
    return (
      <p class="lab-empty">
        <strong>No problems</strong>
        {allClear}
      </p>
    );
  }
  return (
    <ul class="lab-problems">
      {findings.slice(0, MOST_LISTED).map(({ line, column, severity, message }, at) => (
        <li key={at}>
          <button type="button" data-tone={severity} onClick={() => goTo(line, column)}>
            <span class="lab-severity" role="img" aria-label={severity} />
            <span class="lab-words">
              <Summary text={message} />
            </span>
            <small>Line {line}</small>
          </button>
        </li>
      ))}
      {findings.length > MOST_LISTED && (
        <li class="lab-empty">And {findings.length - MOST_LISTED} more.</li>
      )}
    </ul>
  );
}
