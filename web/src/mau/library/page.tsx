/** The page at /rules. Its address names the rule being read, so that any rule can be linked to. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../../account/fetched.ts";
import { type Account, whoAmI } from "../../transport/account.ts";
import { Caption } from "./caption.tsx";
import { shelfOf } from "./fetching.ts";
import { preselect, usePreselected } from "./preselection.ts";
import { Reader } from "./reader.tsx";
import { isReference, pageOf } from "./rules.ts";
import { Shelves } from "./shelves.tsx";
import "./page.css";

const inAddress = () => new URLSearchParams(location.search).get("rule") || null;

function useAddress() {
  const [reference, setReference] = useState(inAddress);
  useEffect(() => {
    const follow = () => setReference(inAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const linkTo = (next: string | null) => {
    const href = next ? pageOf(next) : "/rules";
    const onClick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      if (next !== reference) history.pushState(null, "", href);
      setReference(next);
    };
    return { href, onClick };
  };
  return { reference, linkTo };
}

/** On a narrow screen the list and the rule take turns, and the focus must go with them. */
function useTurns(reference: string | null) {
  const panes = useRef<HTMLDivElement>(null);
  const last = useRef(reference);
  useEffect(() => {
    const left = last.current;
    last.current = reference;
    if (left === reference) return;
    const find = (selector: string) => panes.current?.querySelector<HTMLElement>(selector);
    if (!reference) find(`[data-reference="${CSS.escape(left ?? "")}"]`)?.focus();
    else if (find(".rules-back")?.offsetParent) find(".rules-back")?.focus();
  }, [reference]);
  return panes;
}

export function RulesPage() {
  const { reference, linkTo } = useAddress();
  const [shelf, setShelf] = useState(shelfOf(reference));
  const [changes, setChanges] = useState(0);
  const { value: account } = useFetched(whoAmI);
  const chosen = usePreselected();
  const panes = useTurns(reference);
  const changed = () => setChanges((count) => count + 1);
  const revision = `${changes} ${account?.name ?? ""}`;
  return (
    <>
      <div class="rules-bar">
        <p class="rules-notice" role="status">
          {chosen ? (
            <>
              At your next win:{" "}
              {isReference(chosen.reference) ? (
                <a {...linkTo(chosen.reference)}>
                  <bdi>{chosen.name}</bdi>
                </a>
              ) : (
                <b>{chosen.name}</b>
              )}{" "}
              <button type="button" class="rule-link" onClick={() => preselect(null)}>
                Clear
              </button>
            </>
          ) : (
            "Nothing is chosen for your next win."
          )}
        </p>
        <Ways account={account} reference={reference} />
      </div>
      <div class="rules-panes" data-reading={reference !== null} ref={panes}>
        <Shelves
          shelf={shelf}
          onShelf={setShelf}
          signedIn={!!account}
          revision={revision}
          onReloaded={changed}
          row={(rule) => (
            <a
              class="rules-row"
              data-reference={rule.reference}
              aria-current={rule.reference === reference}
              {...linkTo(rule.reference)}
            >
              <Caption rule={rule} chosen={rule.reference === chosen?.reference && "Next win"} />
            </a>
          )}
        />
        <section class="rules-reader" aria-label="The rule">
          {reference ? (
            <>
              <a class="rules-back" {...linkTo(null)}>
                All rules
              </a>
              <Reader {...{ reference, account, revision }} onChanged={changed} />
            </>
          ) : (
            <Welcome />
          )}
        </section>
      </div>
    </>
  );
}

interface WaysProps {
  readonly account: Account | null | undefined;
  readonly reference: string | null;
}

function Ways({ account, reference }: WaysProps) {
  const next = reference ? pageOf(reference) : "/rules";
  return (
    <nav aria-label="Mau">
      {account === null && <a href={`/account?${new URLSearchParams({ next })}`}>Sign in</a>}
      {account && (
        <a href="/account" aria-label={`Your account, ${account.name}`}>
          <bdi>{account.name}</bdi>
        </a>
      )}
      <a class="button button-quiet" href="/lab/mau">
        Write a rule
      </a>
      <a class="button" href="/games/mau">
        Play Mau
      </a>
    </nav>
  );
}

function Welcome() {
  return (
    <div class="rules-welcome">
      <h2>Win a round, add a rule</h2>
      <p>
        Pick one from the list to read its script. <b>Use when I win</b> has it ready for your next
        win, and the others must work it out by playing.
      </p>
      <dl>
        <dt>Bundled</dt>
        <dd>Short, commented rules that come with the game.</dd>
        <dt>Local</dt>
        <dd>The files in the Scripts folder, where this server runs.</dd>
        <dt>Library</dt>
        <dd>What players here have published. Random draws from these.</dd>
      </dl>
    </div>
  );
}
