/** The lab's page: the rules beside the table, or behind tabs where there is no room for both. */

import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Quoting } from "../table/parts/words.tsx";
import { useDrop } from "../transport/files.ts";
import { fetchReference } from "../transport/lab.ts";
import type { Entry, Reference } from "../transport/messages.ts";
import { Editor } from "./editor/editor.tsx";
import { readFile } from "./importing.ts";
import { Inspector } from "./inspector/inspector.tsx";
import type { Lab, Place } from "./lab.ts";
import { ofImported } from "./openings.ts";
import { Banners, Remark } from "./parts/banners.tsx";
import { Divider, useShare } from "./parts/divider.tsx";
import { Header } from "./parts/header.tsx";
import { Problems } from "./parts/problems.tsx";
import { Questions } from "./parts/questions.tsx";
import { Stand } from "./parts/stand.tsx";
import { Tabs, useTabs } from "./parts/tabs.tsx";
import { ReferencePanel } from "./reference/panel.tsx";
import { allFindings, report } from "./report.ts";
import { PREFIX } from "./shelf.ts";
import "./page.css";

const REFERENCE_RETRY_MS = 5000;

function useReference(): Reference | null {
  const [reference, setReference] = useState<Reference | null>(null);
  useEffect(() => {
    const load = () =>
      void fetchReference().then(setReference, () => setTimeout(load, REFERENCE_RETRY_MS));
    load();
  }, []);
  return reference;
}

/** Leaving the page, Ctrl+S outside the editor, other tabs' writing, and the page's own address. */
function useWindow(lab: Lab): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      if (lab.document && !lab.question) lab.save();
    };
    const onStorage = ({ key }: StorageEvent) => {
      if (key !== null && !key.startsWith(PREFIX)) return;
      lab.desk.reconcile();
      lab.changed();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("pagehide", () => lab.leave(), { signal });
    addEventListener("storage", onStorage, { signal });
    addEventListener(
      "beforeunload",
      (event) => void (lab.desk.unstored && event.preventDefault()),
      { signal },
    );
    return () => listening.abort();
  }, []);
  const { name, game, edited } = lab.desk.work;
  useLayoutEffect(() => {
    if (!lab.document) return;
    const query = game === null || edited ? "" : `?${new URLSearchParams({ game })}`;
    history.replaceState(null, "", location.pathname + query);
    document.title = `${name} · Lab · Cardwright`;
  }, [lab.document, name, game, edited]);
}

function isTyping(): boolean {
  return document.activeElement?.matches(".lab-code *, .lab-dock input") ?? false;
}

function show(lab: Lab, { line, column, asked }: Place): void {
  const focused = document.activeElement as HTMLElement;
  if (!asked && isTyping() && !lab.following) return;
  lab.editor.current?.goTo(line, column);
  if (asked || focused === document.activeElement) return;
  (document.activeElement as HTMLElement).blur();
  focused.focus({ preventScroll: true });
}

export function Page({ lab }: { lab: Lab }) {
  const [, redraw] = useState({});
  lab.onChange = () => redraw({});
  const { checker, rehearsal, text, place } = lab;
  const { inspection, moves, welcome, setback, stopped } = rehearsal;
  const reference = useReference();
  const [lookedUp, setLookedUp] = useState<Entry | null>(null);
  const tabs = useTabs();
  const [across, setAcross] = useShare("across", "code", 48);
  // A few problems need little height, and the other panes a lot.
  const aboveProblems = useShare("down", "problems", 70);
  const abovePanes = useShare("down", "panes", 44);
  const [down, setDown] = tabs.current === "Problems" ? aboveProblems : abovePanes;
  const importFile = (file: File) => void lab.open(readFile(file).then(ofImported));
  useDrop(importFile);
  useWindow(lab);

  useLayoutEffect(() => void (place?.asked && tabs.choose("Code")), [place]);
  useEffect(() => {
    if (!lab.obstacle || isTyping()) return;
    tabs.choose("Table");
    const answer = () => document.querySelector<HTMLElement>(".pane [open] [autofocus]")?.focus();
    requestAnimationFrame(answer);
  }, [lab.obstacle]);
  // After the paint, for a hidden editor can take neither the focus nor a scroll.
  useEffect(() => {
    const frame = requestAnimationFrame(() => place && show(lab, place));
    return () => cancelAnimationFrame(frame);
  }, [place]);
  const goTo = useCallback(
    (line: number, column?: number) => lab.goTo({ line, column, asked: true }),
    [],
  );

  const found = useMemo(() => {
    const { text = "", findings = [] } = checker.checked ?? {};
    return { text, findings: allFindings(text, findings, rehearsal) };
  }, [checker.checked, setback, stopped]);
  // These are large, and have no reason to be drawn again at each keystroke.
  const inspector = useMemo(
    () =>
      inspection && welcome ? (
        <Inspector
          inspection={inspection}
          moves={moves}
          sitters={welcome.sitters}
          send={rehearsal.send}
          goTo={goTo}
        />
      ) : (
        <p class="lab-empty">
          Once a game is on the table, its cards, state and messages are here.
        </p>
      ),
    [inspection, welcome],
  );
  const manual = useMemo(() => {
    const insert = (entry: Entry) => {
      tabs.choose("Code");
      requestAnimationFrame(() => lab.editor.current?.insert(entry));
    };
    return <ReferencePanel reference={reference} shown={lookedUp} onInsert={insert} />;
  }, [reference, lookedUp]);
  const lookUp = (entry: Entry) => {
    setLookedUp(entry);
    tabs.choose("Reference");
  };
  const checkCode = () => {
    tabs.choose("Problems");
    void lab.check();
  };
  const { tone, words } = report(text, checker, rehearsal);

  return (
    <div class="lab" data-tab={tabs.current} style={{ "--across": `${across}%`, "--down": down }}>
      <Header lab={lab} onCheck={checkCode} onImport={importFile} />
      <Banners lab={lab} />
      <section class="lab-code" {...tabs.panel("Code")}>
        {lab.document && (
          <Editor
            document={lab.document}
            onChange={(typed) => lab.edit(typed)}
            onSave={() => lab.save()}
            onRun={() => void lab.dealAgain()}
            findings={found}
            reference={reference}
            onLookUp={lookUp}
            controls={lab.editor}
          />
        )}
      </section>
      <Divider way="down" label="Height of the code" share={down} onMove={setDown} />
      <Tabs tabs={tabs} findings={found.findings} />
      <section class="lab-dock" {...tabs.panel("Problems")}>
        <Problems
          findings={checker.checked && found.findings}
          trouble={checker.trouble}
          goTo={goTo}
        />
      </section>
      <section class="lab-dock" {...tabs.panel("Inspector")}>
        {tabs.current === "Inspector" && inspector}
      </section>
      <section class="lab-dock" {...tabs.panel("Reference")}>
        {manual}
      </section>
      <Divider way="across" label="Width of the code" share={across} onMove={setAcross} />
      <section class="lab-table" {...tabs.panel("Table")}>
        <Stand lab={lab} />
      </section>
      <p class="lab-report" role="status" data-tone={tone} title={words}>
        <span>
          <Quoting text={words} />
        </span>
      </p>
      <Remark remark={lab.remark} />
      <Questions lab={lab} onDealt={() => tabs.choose("Table")} />
    </div>
  );
}
