/** Choosing a house rule without leaving the table. Its list scrolls if it is given a height. */

import { useState } from "preact/hooks";
import { useFetched } from "../../account/fetched.ts";
import { whoAmI } from "../../transport/account.ts";
import { Caption, Setback } from "./caption.tsx";
import { shelfOf, useRule } from "./fetching.ts";
import { isAdoptable, type Summary } from "./rules.ts";
import { Shelves } from "./shelves.tsx";
import { Source } from "./source.tsx";
import "./picker.css";

interface Props {
  readonly chosen: string | null;
  readonly onChoose: (reference: string, name: string) => void;
  readonly actionLabel: string;
}

export function RulePicker(props: Props) {
  const [shelf, setShelf] = useState(shelfOf(props.chosen));
  const [reloads, setReloads] = useState(0);
  const { value: account } = useFetched(whoAmI);
  // Other pages open in another tab, since leaving this one would leave the table.
  return (
    <div class="rule-picker">
      <Shelves
        shelf={shelf}
        onShelf={setShelf}
        signedIn={!!account}
        revision={account?.name}
        onReloaded={() => setReloads((count) => count + 1)}
        row={(rule) => <Offer {...props} rule={rule} revision={reloads} />}
      />
      <p class="aside">
        <a href="/lab/mau" target="_blank" rel="noopener">
          Write a rule
        </a>
        {account === null && (
          <a href="/account?next=/rules" target="_blank" rel="noopener">
            Sign in
          </a>
        )}
        {account && (
          <span>
            Signed in as <bdi>{account.name}</bdi>
          </span>
        )}
      </p>
    </div>
  );
}

interface OfferProps extends Props {
  readonly rule: Summary;
  readonly revision: number;
}

function Offer({ rule, revision, chosen, onChoose, actionLabel }: OfferProps) {
  const [reading, setReading] = useState(false);
  const { reference, name } = rule;
  return (
    <div class="rule-offer">
      <Caption rule={rule} chosen={reference === chosen && "Chosen"} />
      <div class="rule-offer-actions">
        <button
          type="button"
          class="button button-quiet"
          aria-label={`Read ${name}`}
          aria-expanded={reading}
          onClick={() => setReading(!reading)}
        >
          Read
        </button>
        {isAdoptable(rule) && (
          <button
            type="button"
            class="button"
            aria-label={`${actionLabel} ${name}`}
            onClick={() => onChoose(reference, name)}
          >
            {actionLabel}
          </button>
        )}
      </div>
      {reading && <Script reference={reference} revision={revision} />}
    </div>
  );
}

function Script({ reference, revision }: { reference: string; revision: number }) {
  const { rule, failure, retry } = useRule(reference, revision);
  if (failure) return <Setback failure={failure} onRetry={retry} />;
  if (!rule) return <p class="aside">Loading…</p>;
  return rule.text ? <Source rule={rule} /> : <p class="aside">There is no script to show.</p>;
}
