/** The house rules of a match, as far as the viewer may read them. */

import type { HouseRuleView, Welcome } from "../../transport/messages.ts";
import { Source } from "../library/source.tsx";

interface Props {
  readonly rules: readonly HouseRuleView[];
  readonly welcome: Welcome;
}

function heading({ number, added_by: seat }: HouseRuleView, { sitters, yours }: Welcome): string {
  if (seat === null) return `Rule ${number}`;
  const own = yours.length === 1 && yours[0] === seat;
  return `Rule ${number}, added by ${own ? "you" : sitters[seat]?.name}`;
}

function Script({ rule }: { rule: HouseRuleView }) {
  const { name, text, trouble, line } = rule;
  if (name === null || text === null) return null;
  const problem = trouble === null ? null : { message: trouble, line };
  return (
    <details>
      <summary>Script</summary>
      <Source
        rule={{ reference: "", name, description: "", author: "", starts: false, text, problem }}
      />
    </details>
  );
}

export function Ledger({ rules, welcome }: Props) {
  if (rules.length === 0) {
    return <p class="house-note">No house rule is in force. Whoever wins a round can add one.</p>;
  }
  return (
    <ol class="ledger">
      {rules.map((rule, place) => (
        <li key={place} data-standing={rule.standing}>
          <p class="ledger-heading">
            {heading(rule, welcome)}
            {rule.standing !== "in force" && <span>{rule.standing}</span>}
          </p>
          {rule.name === null ? (
            <p class="house-note">A secret, until the match ends.</p>
          ) : (
            <p>
              <strong>
                <bdi>{rule.name}</bdi>
              </strong>
              {rule.author && <span class="house-note"> by {<bdi>{rule.author}</bdi>}</span>}
              <br />
              {rule.description}
            </p>
          )}
          {rule.trouble && (
            <p class="house-trouble">
              {rule.line !== null && `Line ${rule.line}: `}
              {rule.trouble}
            </p>
          )}
          <Script rule={rule} />
        </li>
      ))}
    </ol>
  );
}
