/** The dialogs that cover the whole page. Each answers something that the author has just done. */

import { SetupDialog } from "../../lobby/setup.tsx";
import { OpeningDialog } from "../../online/opening.tsx";
import type { Lab } from "../lab.ts";
import { Confirming } from "./confirming.tsx";
import { Library } from "./library.tsx";
import { Naming } from "./naming.tsx";

export function Questions({ lab, onDealt }: { lab: Lab; onDealt: () => void }) {
  const { question } = lab;
  const close = () => lab.ask(null);
  switch (question?.kind) {
    case undefined:
      return null;
    case "library":
      return <Library lab={lab} onClose={close} />;
    case "name":
      return <Naming desk={lab.desk} onName={(name) => lab.saveAs(name)} onClose={close} />;
    case "invite":
      return (
        <OpeningDialog title="Invite friends" order={{ rules: lab.text }} onClose={close}>
          <p class="aside">
            You get a link to a table with these rules as they are now. Whoever has it can play, and
            read the rules.
          </p>
        </OpeningDialog>
      );
    case "failure":
      return (
        <Confirming title={question.title} words={question.words} decline="OK" onClose={close} />
      );
    case "abandon": {
      const abandon = () => {
        close();
        lab.take(question.opening);
      };
      const words =
        "This browser has not stored your edits. Export them first, or they will be lost.";
      return (
        <Confirming title="Lose your edits?" words={words} decline="Cancel" onClose={close}>
          <button type="button" class="button button-quiet" onClick={abandon}>
            Open anyway
          </button>
          <button type="button" class="button" onClick={() => lab.export()}>
            Export
          </button>
        </Confirming>
      );
    }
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
  }
}
