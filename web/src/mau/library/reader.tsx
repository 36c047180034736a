/** One rule on the library's page: its script, and all that the reader may do with it. */

import { useEffect, useState } from "preact/hooks";
import { Trouble } from "../../forms/trouble.tsx";
import type { Account } from "../../transport/account.ts";
import { Byline, Fault, Setback, Tags } from "./caption.tsx";
import { useRule } from "./fetching.ts";
import { preselect, usePreselected } from "./preselection.ts";
import { copyInEditor, type HouseRule, isAdoptable, pageOf } from "./rules.ts";
import { RuleLink } from "./sharing.tsx";
import { Source } from "./source.tsx";
import { Takedown, type Way } from "./takedown.tsx";

interface Props {
  readonly reference: string;
  readonly account: Account | null | undefined;
  readonly revision: unknown;
  readonly onChanged: () => void;
}

export function Reader({ reference, account, revision, onChanged }: Props) {
  const { rule, failure, retry } = useRule(reference, revision);
  useEffect(() => {
    const usual = document.title;
    if (rule) document.title = `${rule.name} · ${usual}`;
    return () => {
      document.title = usual;
    };
  }, [rule?.name]);
  if (failure) {
    return (
      <div class="rules-welcome">
        <h2>This rule cannot be shown</h2>
        <Setback failure={failure} onRetry={retry} />
      </div>
    );
  }
  if (!rule) return <p class="aside">Loading…</p>;
  return (
    <article class="rule-reading">
      <header>
        <div class="rule-title">
          <h2 dir="auto">{rule.name}</h2>
          <Tags rule={rule} />
        </div>
        {rule.description && <p dir="auto">{rule.description}</p>}
        <Byline rule={rule} />
        <Fault rule={rule} />
        {rule.newest && rule.newest !== reference && (
          <p class="aside">
            There is <a href={pageOf(rule.newest)}>a newer version</a>.
          </p>
        )}
      </header>
      <Actions key={reference} rule={rule} moderator={!!account?.moderator} onChanged={onChanged} />
      <Source rule={rule} />
      {isAdoptable(rule) && <RuleLink reference={reference} />}
    </article>
  );
}

interface ActionsProps {
  readonly rule: HouseRule;
  readonly moderator: boolean;
  readonly onChanged: () => void;
}

function Actions({ rule, moderator, onChanged }: ActionsProps) {
  const chosen = usePreselected()?.reference === rule.reference;
  const [stored, setStored] = useState(true);
  const [way, setWay] = useState<Way | null>(null);
  const ways: Way[] = [];
  if (rule.mine && rule.standing === "published") ways.push("Withdraw");
  if (moderator && rule.standing && rule.standing !== "removed") ways.push("Remove");
  const takenDown = () => {
    if (chosen) preselect(null);
    setWay(null);
    onChanged();
  };
  return (
    <div class="rule-actions">
      {isAdoptable(rule) && (
        <button
          type="button"
          class="button"
          aria-pressed={chosen}
          onClick={() => setStored(preselect(chosen ? null : rule))}
        >
          Use when I win
        </button>
      )}
      {rule.text && (
        <a class="button button-quiet" href={copyInEditor(rule.reference)}>
          Open a copy in the editor
        </a>
      )}
      {ways.map((each) => (
        <button
          key={each}
          type="button"
          class="button button-quiet rule-takedown"
          onClick={() => setWay(each)}
        >
          {each}
        </button>
      ))}
      {!stored && (
        <Trouble words="This browser would not store your choice. Pick the rule at the table instead." />
      )}
      {way && <Takedown way={way} rule={rule} onClose={() => setWay(null)} onDone={takenDown} />}
    </div>
  );
}
