/** The dialogs of the page for whole games. */

import { useEffect, useState } from "preact/hooks";
import { Trouble } from "../../forms/trouble.tsx";
import { SetupDialog } from "../../lobby/setup.tsx";
import { OpeningDialog } from "../../online/opening.tsx";
import { type Example, listExamples } from "../../transport/lab.ts";
import { SITE } from "../../transport/site.ts";
import type { Lab } from "../lab.ts";
import { ofBlank, ofGame } from "../openings.ts";
import { PlaytestDialog } from "../playtest/dialog.tsx";
import { Choice, Library } from "./library.tsx";
import { Questions } from "./questions.tsx";

export const RULE_EDITOR = SITE ? null : { href: "/lab/mau", words: "Write a house rule for Mau" };

function Examples({ lab }: { lab: Lab }) {
  const [examples, setExamples] = useState<readonly Example[]>([]);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => void listExamples().then(setExamples, ({ message }) => setError(message)), []);
  const choice = (name: string, summary: string, game?: string) => (
    <li key={game}>
      <Choice
        name={name}
        summary={summary}
        onChoose={() => void lab.open(game ? ofGame(game) : ofBlank())}
      />
    </li>
  );
  return (
    <section aria-label="Examples">
      <h3>Examples</h3>
      <ul class="library-examples">
        {choice("Blank game", "A small game that works, with notes on every part.")}
        {examples.map(({ game, about }) => choice(about.name, about.summary, game))}
      </ul>
      <Trouble words={error} />
    </section>
  );
}

export function GameQuestions({ lab, onDealt }: { lab: Lab; onDealt: () => void }) {
  const { question } = lab;
  const close = () => lab.ask(null);
  if (!question) return null;
  switch (question.kind) {
    case "library":
      return (
        <Library bench={lab} title="Open a game" label="Games" neighbour={RULE_EDITOR}>
          <Examples lab={lab} />
        </Library>
      );
    case "invite":
      return (
        <OpeningDialog title="Invite friends" order={lab.source} onClose={close}>
          <p class="aside">
            You get a link to a table with these rules as they are now. Whoever has it can play, and
            read the rules.
          </p>
        </OpeningDialog>
      );
    case "playtest":
      return <PlaytestDialog lab={lab} about={question.about} onOpened={onDealt} />;
    case "setup": {
      const { players, options, seats = [] } = lab.rehearsal.bookmark.trial;
      const opponents = seats.length > 1 ? "hotseat" : "bots";
      return (
        <SetupDialog
          about={question.about}
          last={{ opponents, players: players ?? undefined, options }}
          error={question.error}
          company="Myself, in every seat"
          onStart={(setup) => void lab.newGame(question.about, setup).then(onDealt)}
          onClose={close}
        />
      );
    }
    default:
      return <Questions bench={lab} question={question} />;
  }
}
