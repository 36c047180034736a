/** The lab's page for whole games. */

import { useEffect, useMemo } from "preact/hooks";
import { Pictures } from "../cards/own/face.tsx";
import { useDrop } from "../transport/files.ts";
import { fetchReference } from "../transport/lab.ts";
import { SITE } from "../transport/site.ts";
import { PICTURE_TYPES, SHEET_TYPES } from "./cards/folder.ts";
import { CardsPane } from "./cards/pane.tsx";
import { gesDialect } from "./editor/dialect.ts";
import { isForCards } from "./importing.ts";
import { Inspector } from "./inspector/inspector.tsx";
import type { Lab } from "./lab.ts";
import { FollowingBanner } from "./parts/following.tsx";
import { GameQuestions, RULE_EDITOR } from "./parts/game-questions.tsx";
import { type Command, Header } from "./parts/header.tsx";
import { Stand } from "./parts/stand.tsx";
import { type Tabbing, useTabs } from "./parts/tabs.tsx";
import { allFindings, report } from "./report.ts";
import { isTyping, useAddress, useBench, useReference, Workspace } from "./workspace.tsx";

function commandsOf(lab: Lab, tabs: Tabbing): Command[] {
  const checkCode = () => {
    tabs.choose("Problems");
    void lab.check();
  };
  return [
    { name: "Format", act: () => lab.format() },
    { name: "Check code", act: checkCode },
    { name: "Playtest", act: () => lab.askPlaytest() },
    ...(SITE ? [] : [{ name: "Invite friends" as const, act: () => lab.ask({ kind: "invite" }) }]),
    { name: "New game", act: () => lab.askSetup() },
  ];
}

function useInspector(lab: Lab) {
  const { inspection, moves, welcome, send } = lab.rehearsal;
  // It is large, and has no reason to be drawn again at each keystroke.
  return useMemo(
    () =>
      inspection && welcome ? (
        <Inspector
          inspection={inspection}
          moves={moves}
          sitters={welcome.sitters}
          send={send}
          goTo={(line) => lab.goTo({ line, asked: true })}
        />
      ) : (
        <p class="lab-empty">
          Once a game is on the table, its cards, state and messages are here.
        </p>
      ),
    [inspection, welcome],
  );
}

export function Page({ lab }: { lab: Lab }) {
  useBench(lab);
  const { checker, rehearsal } = lab;
  const { file, game } = lab.desk.work;
  const reference = useReference(fetchReference);
  const dialect = useMemo(() => gesDialect(reference), [reference]);
  const tabs = useTabs("Cards", "Inspector");
  const inspector = useInspector(lab);
  const importFiles = (_: File, all: File[]) => {
    if (!lab.document || !all.every(isForCards)) return void lab.import(all);
    tabs.choose("Cards");
    void lab.studio.add(all.map((content) => ({ name: content.name, content })));
  };
  useDrop(importFiles);
  useAddress(lab, "game", "Lab");
  useEffect(() => {
    if (!lab.obstacle || isTyping()) return;
    tabs.choose("Table");
    const answer = () => document.querySelector<HTMLElement>(".pane [open] [autofocus]")?.focus();
    requestAnimationFrame(answer);
  }, [lab.obstacle]);
  const found = useMemo(() => {
    const { text = "", files, findings = [] } = checker.checked ?? {};
    return { text, findings: allFindings({ rules: text, files }, findings, rehearsal) };
  }, [checker.checked, rehearsal.setback, rehearsal.stopped]);
  return (
    <Workspace
      bench={lab}
      tabs={tabs}
      dialect={dialect}
      found={found}
      allClear="Change a rule, and the game on the table carries on under it."
      header={
        <Header
          bench={lab}
          untitled="The lab"
          origin={file ? "File" : game ? "Example" : null}
          accept={`.ges,.json,.txt,.zip,${SHEET_TYPES},${PICTURE_TYPES}`}
          multiple
          onImport={importFiles}
          commands={commandsOf(lab, tabs)}
        />
      }
      banners={<FollowingBanner lab={lab} />}
      pane={
        <Pictures.Provider value={lab.source.files}>
          {tabs.current === "Cards" ? (
            <CardsPane studio={lab.studio} rules={lab.text} />
          ) : (
            inspector
          )}
        </Pictures.Provider>
      }
      table={<Stand lab={lab} />}
      report={report(lab.source, checker, rehearsal)}
      links={RULE_EDITOR ? [RULE_EDITOR] : []}
      dialogs={<GameQuestions lab={lab} onDealt={() => tabs.choose("Table")} />}
    />
  );
}
