/** The rules that a server has, by where they are kept: tabs, a search and a list. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Setback } from "./caption.tsx";
import { type Shelf, useListing } from "./fetching.ts";
import { MAX_SENTENCE_LENGTH, type Summary } from "./rules.ts";
import "./shelves.css";

const EMPTY: Record<Shelf, string> = {
  Bundled: "No rules are bundled.",
  Local: "No local rules yet. Save a .js file in the server’s Scripts folder, then reload.",
  Library: "Nobody has published a rule here yet.",
  "My rules": "You have not published a rule yet.",
};

interface Props {
  readonly shelf: Shelf;
  readonly onShelf: (shelf: Shelf) => void;
  readonly signedIn: boolean;
  /** When it changes, the list is fetched again. */
  readonly revision: unknown;
  readonly onReloaded: () => void;
  readonly row: (rule: Summary) => ComponentChildren;
}

export function Shelves({ shelf: wanted, onShelf, signedIn, revision, onReloaded, row }: Props) {
  const shelves: Shelf[] = ["Bundled", "Local", "Library"];
  if (signedIn) shelves.push("My rules");
  const shelf = shelves.includes(wanted) ? wanted : "Library";
  const [query, setQuery] = useState("");
  const listing = useListing(shelf, query, revision);
  const { rules, trouble, failure, busy, showMore } = listing;
  const id = useId();
  return (
    <div class="rule-shelves">
      <Tabs id={id} shelves={shelves} current={shelf} onChoose={onShelf} />
      <div class="rule-search">
        <input
          class="entry"
          type="search"
          aria-label="Search rules"
          placeholder={shelf === "Library" ? "Name, effect or author" : "Search"}
          maxLength={MAX_SENTENCE_LENGTH}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        {shelf === "Local" && (
          <button
            type="button"
            class="button button-quiet"
            onClick={() => listing.reload().then(onReloaded)}
          >
            Reload
          </button>
        )}
      </div>
      <div
        key={shelf}
        class="rule-shelf"
        role="tabpanel"
        id={`${id}-panel`}
        aria-label={shelf}
        aria-busy={busy}
      >
        {trouble && <p class="trouble rule-setback">{trouble}</p>}
        <ul>
          {rules?.map((rule) => (
            <li key={rule.reference}>{row(rule)}</li>
          ))}
        </ul>
        {failure && <Setback failure={failure} onRetry={(rules && showMore) || listing.retry} />}
        {showMore && (
          <button type="button" class="button button-quiet" onClick={() => busy || showMore()}>
            Show more
          </button>
        )}
        <p class="rule-count" role="status" data-empty={!rules?.length}>
          {rules ? tally(shelf, rules.length, query.trim(), !!showMore) : !failure && "Loading…"}
        </p>
      </div>
    </div>
  );
}

function tally(shelf: Shelf, count: number, query: string, more: boolean): string {
  if (count === 0) return query ? "No rule here matches that search." : EMPTY[shelf];
  return more ? `The first ${count} rules` : `${count} ${count === 1 ? "rule" : "rules"}`;
}

interface TabsProps {
  readonly id: string;
  readonly shelves: readonly Shelf[];
  readonly current: Shelf;
  readonly onChoose: (shelf: Shelf) => void;
}

function Tabs({ id, shelves, current, onChoose }: TabsProps) {
  const onKey = (event: KeyboardEvent) => {
    const here = shelves.indexOf(current);
    const place = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    const next = place !== undefined && shelves.at(place % shelves.length);
    if (!next) return;
    event.preventDefault();
    onChoose(next);
    (event.currentTarget as Element).querySelectorAll("button")[shelves.indexOf(next)]?.focus();
  };
  return (
    <div class="rule-tabs" role="tablist" aria-label="Where rules are kept" onKeyDown={onKey}>
      {shelves.map((shelf) => (
        <button
          key={shelf}
          type="button"
          role="tab"
          aria-controls={`${id}-panel`}
          aria-selected={shelf === current}
          tabIndex={shelf === current ? 0 : -1}
          onClick={() => onChoose(shelf)}
        >
          {shelf}
        </button>
      ))}
    </div>
  );
}
