/** The dialogs that cover the whole page. Each answers something that the author has just done. */

import { Confirming } from "../../dialogs/confirming.tsx";
import type { Bench, Question } from "../bench.ts";
import { Naming } from "./naming.tsx";

interface Props {
  readonly bench: Bench;
  /** Each page has its own things to open. */
  readonly question: Exclude<Question, { kind: "library" }>;
}

export function Questions({ bench, question }: Props) {
  const close = () => bench.ask(null);
  switch (question.kind) {
    case "name":
      return <Naming desk={bench.desk} onName={(name) => bench.saveAs(name)} onClose={close} />;
    case "failure":
      return (
        <Confirming title={question.title} words={question.words} decline="OK" onClose={close} />
      );
    case "abandon": {
      const words =
        "This browser has not stored your edits. Export them first, or they will be lost.";
      return (
        <Confirming title="Lose your edits?" words={words} onClose={close}>
          <button type="button" class="button button-quiet" onClick={question.proceed}>
            Open anyway
          </button>
          <button type="button" class="button" onClick={() => bench.export()}>
            Export
          </button>
        </Confirming>
      );
    }
  }
}
