/** A page of the lab: the text beside a table, or behind tabs where there is no room for both. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Quoting } from "../table/parts/words.tsx";
import type { Bench, Place } from "./bench.ts";
import type { Checked } from "./checker.ts";
import { type Dialect, Editor } from "./editor/editor.tsx";
import { Remark, StorageBanner } from "./parts/banners.tsx";
import { Divider, useShare } from "./parts/divider.tsx";
import type { Link } from "./parts/library.tsx";
import { Problems } from "./parts/problems.tsx";
import { type Tabbing, Tabs } from "./parts/tabs.tsx";
import { ReferencePanel } from "./reference/panel.tsx";
import type { Topic } from "./reference/search.ts";
import type { Report } from "./report.ts";
import "./workspace.css";

const REFERENCE_RETRY_MS = 5000;

export function useReference<Reference>(fetchIt: () => Promise<Reference>): Reference | null {
  const [reference, setReference] = useState<Reference | null>(null);
  useEffect(() => {
    const load = () =>
      void fetchIt().then(setReference, () => setTimeout(load, REFERENCE_RETRY_MS));
    load();
  }, []);
  return reference;
}

/** Draws the page again whenever the bench changes. */
export function useBench(bench: Bench): void {
  const [, redraw] = useState({});
  bench.onChange = () => redraw({});
}

/** Leaving the page, Ctrl+S outside the editor, and other tabs' writing. */
function useWindow(bench: Bench): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      if (bench.document && !bench.question) bench.save();
    };
    const onStorage = ({ key }: StorageEvent) => {
      if (key !== null && !key.startsWith(bench.desk.shelf.prefix)) return;
      bench.desk.reconcile();
      bench.changed();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("pagehide", () => bench.leave(), { signal });
    addEventListener("storage", onStorage, { signal });
    addEventListener(
      "beforeunload",
      (event) => void (bench.desk.unstored && event.preventDefault()),
      { signal },
    );
    return () => listening.abort();
  }, []);
}

/** Until it is edited, a work that came from the server is named in the address as `key`. */
export function useAddress(bench: Bench, key: string, page: string): void {
  const { name, game, edited } = bench.desk.work;
  useLayoutEffect(() => {
    if (!bench.document) return;
    const query = game === null || edited ? "" : `?${new URLSearchParams({ [key]: game })}`;
    history.replaceState(null, "", location.pathname + query);
    document.title = `${name} · ${page} · Cardwright`;
  }, [bench.document, name, game, edited]);
}

export function isTyping(): boolean {
  return document.activeElement?.matches(".lab-code *, .lab-dock input") ?? false;
}

function show(bench: Bench, { line, column, asked }: Place): void {
  const focused = document.activeElement as HTMLElement;
  if (!asked && isTyping() && !bench.following) return;
  bench.editor.current?.goTo(line, column);
  if (asked || focused === document.activeElement) return;
  (document.activeElement as HTMLElement).blur();
  focused.focus({ preventScroll: true });
}

function usePlace(bench: Bench, tabs: Tabbing): void {
  const { place } = bench;
  useLayoutEffect(() => void (place?.asked && tabs.choose("Code")), [place]);
  // After the paint, for a hidden editor can take neither the focus nor a scroll.
  useEffect(() => {
    const frame = requestAnimationFrame(() => place && show(bench, place));
    return () => cancelAnimationFrame(frame);
  }, [place]);
}

/** The editor's knowledge of the language, and the reference that it leads to. */
function useDialect<Entry extends Topic>(bench: Bench, dialect: Dialect<Entry>, tabs: Tabbing) {
  const [lookedUp, setLookedUp] = useState<Entry | null>(null);
  const knowledge = useMemo(() => {
    const lookUp = (entry: Entry) => {
      // A copy, so that looking up the same entry twice is news to the reference both times.
      setLookedUp({ ...entry });
      tabs.choose("Reference");
    };
    return dialect.knowledge(lookUp);
  }, [dialect]);
  // It is large, and has no reason to be drawn again at each keystroke.
  const manual = useMemo(() => {
    const insert = (entry: Entry) => {
      tabs.choose("Code");
      requestAnimationFrame(() =>
        bench.editor.current?.insert((before) => dialect.insertion(entry, before)),
      );
    };
    return <ReferencePanel entries={dialect.entries} shown={lookedUp} onInsert={insert} />;
  }, [dialect, lookedUp]);
  return { knowledge, manual };
}

interface Props<Entry extends Topic> {
  readonly bench: Bench;
  readonly tabs: Tabbing;
  readonly dialect: Dialect<Entry>;
  readonly found: Checked;
  /** What to say when nothing has been found. */
  readonly allClear: string;
  readonly header: ComponentChildren;
  readonly banners?: ComponentChildren;
  /** Whichever of the page's own panes, between Problems and Reference, is chosen. */
  readonly pane: ComponentChildren;
  readonly table: ComponentChildren;
  readonly report: Report;
  readonly links: readonly Link[];
  readonly dialogs: ComponentChildren;
}

export function Workspace<Entry extends Topic>(props: Props<Entry>) {
  const { bench, tabs, found, report, links } = props;
  const { checker } = bench;
  const [across, setAcross] = useShare("across", "code", 48);
  // A few problems need little height, and the other panes a lot.
  const aboveProblems = useShare("down", "problems", 70);
  const abovePanes = useShare("down", "panes", 44);
  const [down, setDown] = tabs.current === "Problems" ? aboveProblems : abovePanes;
  const { knowledge, manual } = useDialect(bench, props.dialect, tabs);
  useWindow(bench);
  usePlace(bench, tabs);
  return (
    <div class="lab" data-tab={tabs.current} style={{ "--across": `${across}%`, "--down": down }}>
      {props.header}
      <div class="lab-banners">
        <StorageBanner bench={bench} />
        {props.banners}
      </div>
      <section class="lab-code" {...tabs.panel("Code")}>
        {bench.document && (
          <Editor
            document={bench.document}
            onChange={(typed) => bench.edit(typed)}
            onSave={() => bench.save()}
            onRun={() => void bench.dealAgain()}
            findings={found}
            knowledge={knowledge}
            controls={bench.editor}
          />
        )}
      </section>
      <Divider way="down" label="Height of the code" share={down} onMove={setDown} />
      <Tabs tabs={tabs} findings={found.findings} />
      <section class="lab-dock" {...tabs.panel("Problems")}>
        <Problems
          findings={checker.checked && found.findings}
          trouble={checker.trouble}
          allClear={props.allClear}
          goTo={(line, column) => bench.goTo({ line, column, asked: true })}
        />
      </section>
      {tabs.own.map((own) => (
        <section key={own} class="lab-dock" {...tabs.panel(own)}>
          {tabs.current === own && props.pane}
        </section>
      ))}
      <section class="lab-dock" {...tabs.panel("Reference")}>
        {manual}
      </section>
      <Divider way="across" label="Width of the code" share={across} onMove={setAcross} />
      <section class="lab-table" {...tabs.panel("Table")}>
        {props.table}
      </section>
      <div class="lab-foot">
        <p class="lab-report" role="status" data-tone={report.tone} title={report.words}>
          <span>
            <Quoting text={report.words} />
          </span>
        </p>
        {links.map(({ href, words }) => (
          <a key={href} href={href}>
            {words}
          </a>
        ))}
      </div>
      <Remark remark={bench.remark} />
      {props.dialogs}
    </div>
  );
}
