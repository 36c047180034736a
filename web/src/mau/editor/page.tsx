/** The lab's page for Mau's house rules. */

import { useMemo } from "preact/hooks";
import { type Command, Header } from "../../lab/parts/header.tsx";
import { type Tabbing, useTabs } from "../../lab/parts/tabs.tsx";
import { useAddress, useBench, useReference, Workspace } from "../../lab/workspace.tsx";
import { useDrop } from "../../transport/files.ts";
import { usePreselected } from "../library/preselection.ts";
import type { RuleBench } from "./bench.ts";
import { fetchScriptApi } from "./calls.ts";
import { ofFile } from "./openings.ts";
import { GAME_LAB, RuleQuestions } from "./questions.tsx";
import { findingsOf, report } from "./report.ts";
import { scriptDialect } from "./script/dialect.ts";
import { Stand } from "./stand.tsx";
import { TrialOutcome } from "./trial.tsx";
import "./page.css";

const LINKS = [{ href: "/rules", words: "Browse house rules" }, GAME_LAB];

function commandsOf(bench: RuleBench, tabs: Tabbing, inUse: boolean): Command[] {
  const tryIt = () => {
    tabs.choose("Trial");
    void bench.try();
  };
  return [
    { name: "Try this rule", act: tryIt },
    { name: "Use when I win", act: () => bench.useWhenWinning(), pressed: inUse },
    { name: "Publish", act: () => bench.publish() },
    { name: "Run", act: async () => (await bench.run()) && tabs.choose("Table") },
  ];
}

function TrialPane({ bench }: { bench: RuleBench }) {
  const { trial } = bench;
  const tryIt = () => void bench.try();
  if (!trial) {
    return (
      <div class="lab-empty trial-invitation">
        <strong>How does it play?</strong>
        Bots play 200 rounds with your rule, to find its errors and what it does to the game.
        <button type="button" class="button" onClick={tryIt}>
          Try this rule
        </button>
      </div>
    );
  }
  const goTo = (line: number) => bench.goTo({ line, asked: true });
  return (
    <>
      {trial.text !== bench.text && (
        <p class="lab-banner" data-tone="warning">
          <span>You have edited the rule since this trial.</span>
          <button type="button" onClick={tryIt}>
            Try again
          </button>
        </p>
      )}
      <TrialOutcome outcome={trial.outcome} onRetry={tryIt} goTo={goTo} />
    </>
  );
}

export function Page({ bench }: { bench: RuleBench }) {
  useBench(bench);
  const { checker, practice, trial } = bench;
  const api = useReference(fetchScriptApi);
  const dialect = useMemo(() => scriptDialect(api), [api]);
  const tabs = useTabs("Trial");
  const inUse = usePreselected()?.reference === bench.text;
  const importFile = (file: File) => void bench.open(ofFile(file));
  useDrop(importFile);
  useAddress(bench, "rule", "Rule editor");
  const found = useMemo(
    () => findingsOf(bench, api),
    [checker.checked, practice.suspension, trial, api],
  );
  return (
    <Workspace
      bench={bench}
      tabs={tabs}
      dialect={dialect}
      found={found}
      allClear="Run plays the rule at the table, and Try this rule has bots test it."
      header={
        <Header
          bench={bench}
          untitled="Rule editor"
          origin={bench.desk.work.game ? "Copy" : null}
          accept=".js,.txt"
          onImport={importFile}
          commands={commandsOf(bench, tabs, inUse)}
        />
      }
      pane={<TrialPane bench={bench} />}
      table={<Stand bench={bench} />}
      report={report(bench)}
      links={LINKS}
      dialogs={<RuleQuestions bench={bench} />}
    />
  );
}
