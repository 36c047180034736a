/** The rule editor's dialogs. */

import { Dialog } from "../../dialogs/dialog.tsx";
import { Choice, Library } from "../../lab/parts/library.tsx";
import { Questions } from "../../lab/parts/questions.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import { RulePicker } from "../library/picker.tsx";
import { PublishDialog } from "../library/publishing.tsx";
import type { RuleBench } from "./bench.ts";
import { BLANK_RULE, BLANK_START_RULE, descriptionOf, ofBlank, ofReference } from "./openings.ts";

export const GAME_LAB = { href: "/lab", words: "Make a whole game in the lab" };

function Beginnings({ bench }: { bench: RuleBench }) {
  const blank = (name: string, summary: string, text: string) => (
    <li>
      <Choice name={name} summary={summary} onChoose={() => void bench.open(ofBlank(text))} />
    </li>
  );
  return (
    <section class="rule-beginnings" aria-label="Start from">
      <h3>Start from</h3>
      <ul class="library-examples">
        {blank("New rule", "It runs during play.", BLANK_RULE)}
        {blank("New start rule", "It runs before each deal.", BLANK_START_RULE)}
      </ul>
      <RulePicker
        chosen={null}
        actionLabel="Copy"
        onChoose={(reference) => void bench.open(ofReference(reference))}
      />
    </section>
  );
}

export function RuleQuestions({ bench }: { bench: RuleBench }) {
  const { question, text } = bench;
  const close = () => bench.ask(null);
  if (!question) return null;
  switch (question.kind) {
    case "library":
      return (
        <Library bench={bench} title="Open a rule" label="Rules" neighbour={GAME_LAB}>
          <Beginnings bench={bench} />
        </Library>
      );
    case "stack":
      return (
        <Dialog title="Add a rule before yours" onClose={close}>
          <button type="button" class="dialog-close" aria-label="Close" autofocus onClick={close}>
            <Icon name="close" />
          </button>
          <RulePicker
            chosen={null}
            actionLabel="Add"
            onChoose={(reference) => void bench.stack(reference)}
          />
        </Dialog>
      );
    case "publish":
      return (
        <PublishDialog
          text={text}
          name={bench.desk.work.name}
          description={descriptionOf(text)}
          onClose={close}
          onPublished={({ name }) => bench.entitle(name)}
        />
      );
    default:
      return <Questions bench={bench} question={question} />;
  }
}
