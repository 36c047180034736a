/** Everything that rules can name, to read by section or to search. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { search, type Topic } from "./search.ts";
import { Summary } from "./summary.tsx";
import "./reference.css";

/** The height of the heading that stays in sight above a section's entries. */
const HEADING_PX = 30;

interface Props<Entry> {
  /** Undefined until they have arrived. */
  readonly entries: readonly Entry[] | undefined;
  readonly shown: Entry | null;
  readonly onInsert: (entry: Entry) => void;
}

export function ReferencePanel<Entry extends Topic>({ entries, shown, onInsert }: Props<Entry>) {
  const [query, setQuery] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const insert = useRef(onInsert);
  insert.current = onInsert;
  const searching = query.trim() !== "";
  const sections = [...new Set(entries?.map(({ section }) => section))];
  const scrollTo = (selector: string) => {
    const target = list.current?.querySelector<HTMLElement>(selector);
    list.current?.scrollTo({
      top: target ? target.offsetTop - (target.ariaCurrent ? HEADING_PX : 0) : 0,
    });
  };

  // The page renders at every keystroke in the editor, and this list is long.
  const [count, body] = useMemo(() => {
    const found = searching ? search(entries ?? [], query) : (entries ?? []);
    const item = (entry: Entry) => (
      <Item
        key={entries?.indexOf(entry)}
        entry={entry}
        marked={shown !== null && isSame(entry, shown)}
        placed={searching}
        onInsert={() => insert.current(entry)}
      />
    );
    const bySection = (title: string, at: number) => (
      <div key={title} data-section={at}>
        <h2>{title}</h2>
        <ul>{found.filter(({ section }) => section === title).map(item)}</ul>
      </div>
    );
    return [found.length, searching ? <ul>{found.map(item)}</ul> : sections.map(bySection)];
  }, [entries, query, shown]);

  const [destination, setDestination] = useState({ selector: "" });
  const open = (selector: string) => {
    setQuery("");
    setDestination({ selector });
  };
  useLayoutEffect(() => void (shown && open("[aria-current]")), [shown, entries]);
  useLayoutEffect(() => list.current?.scrollTo({ top: 0 }), [query]);
  useLayoutEffect(() => {
    if (!destination.selector || !list.current) return;
    // The panel may be behind another tab until a moment from now.
    const watcher = new ResizeObserver(() => {
      if (!list.current?.offsetHeight) return;
      scrollTo(destination.selector);
      watcher.disconnect();
    });
    watcher.observe(list.current);
    return () => watcher.disconnect();
  }, [destination]);

  return (
    <div class="reference">
      <div class="reference-search">
        <input
          type="search"
          aria-label="Search the reference"
          placeholder="Search the reference"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <select
          aria-label="Go to a section"
          value=""
          onChange={(event) => open(`[data-section="${event.currentTarget.value}"]`)}
        >
          <option value="" hidden>
            Sections
          </option>
          {sections.map((title, at) => (
            <option key={title} value={at}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <div class="reference-entries" ref={list}>
        <p class="reference-count" role="status">
          {!entries ? "Loading the reference…" : searching && tally(count, query.trim())}
        </p>
        {body}
      </div>
    </div>
  );
}

function tally(count: number, query: string): string {
  if (count === 0) return `Nothing matches “${query}”. Try fewer words.`;
  return count === 1 ? "1 entry" : `${count} entries`;
}

function isSame(one: Topic, other: Topic): boolean {
  return (
    one.signature === other.signature &&
    one.kind === other.kind &&
    one.section === other.section &&
    one.within === other.within
  );
}

function Item(props: { entry: Topic; marked: boolean; placed: boolean; onInsert: () => void }) {
  const { entry, marked, placed, onInsert } = props;
  const { name, signature, values = [] } = entry;
  const at = signature.indexOf(name);
  return (
    <li class="reference-entry" data-kind={entry.kind} aria-current={marked || undefined}>
      <code class="reference-signature">
        {at < 0 ? signature : [signature.slice(0, at), <b key={name}>{name}</b>]}
        {at >= 0 && signature.slice(at + name.length)}
      </code>
      <button type="button" aria-label={`Insert ${signature}`} onClick={onInsert}>
        Insert
      </button>
      <Summary text={entry.summary} />
      {values.some((value) => !entry.summary.includes(value) && !signature.includes(value)) && (
        <Summary text={values.map((value) => `\`${value}\``).join(" ")} />
      )}
      {placed && <small>{entry.section}</small>}
    </li>
  );
}
