/** What the table has for a game with house rules. It is loaded only for such a game. */

import { useEffect, useState } from "preact/hooks";
import { Confirming } from "../../dialogs/confirming.tsx";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import type { Move, View, Welcome } from "../../transport/messages.ts";
import {
  type Preselection,
  preselect,
  preselected,
  usePreselected,
} from "../library/preselection.ts";
import { Adoption } from "./adoption.tsx";
import { Ledger } from "./ledger.tsx";
import "./house.css";

export { Ledger };

interface Props {
  readonly view: View;
  readonly welcome: Welcome;
  /** The number of what the player is being asked, or null while input is locked. */
  readonly question: number | null;
  /** The same, but kept while an answer is on its way. */
  readonly latest: number;
  readonly refusal: string | undefined;
  /** A practice table or a replay leaves the player's choice for a real win. */
  readonly inEarnest: boolean;
  readonly play: (move: Move) => void;
  readonly onEnd: (() => void) | undefined;
}

const TITLE = "House rules";
/** The felt offers a winner only None, Reset and Random, so the way to the rest must stand out. */
const CHOOSE = "Choose a rule";

function NextWin({ onChoose }: { onChoose: () => void }) {
  const choice = usePreselected();
  return (
    <section class="next-win">
      <h3>When you next win</h3>
      <p>{choice ? <strong>{choice.name}</strong> : "You will be asked for a rule."}</p>
      <p class="next-win-actions">
        <button type="button" class="button button-quiet" onClick={onChoose}>
          {choice ? "Change" : "Choose now"}
        </button>
        {choice && (
          <button type="button" class="button button-quiet" onClick={() => preselect(null)}>
            Ask me instead
          </button>
        )}
      </p>
    </section>
  );
}

function Ending({ onEnd, onClose }: { onEnd: () => void; onClose: () => void }) {
  return (
    <Confirming
      title="End the match?"
      words="The scores stand as they are, and every rule is shown."
      decline="Play on"
      onClose={onClose}
    >
      <button type="button" class="button" onClick={onEnd}>
        End match
      </button>
    </Confirming>
  );
}

export function HouseRules(props: Props) {
  const { view, welcome, question, latest, refusal, inEarnest, play, onEnd } = props;
  const [open, setOpen] = useState<"ledger" | "preselection" | "ending" | null>(null);
  const [adopting, setAdopting] = useState<number | null>(null);
  const won = question !== null && view.offers.some((offer) => offer.action === "adopt");
  const adopt = ({ reference }: Preselection) =>
    play({ action: "adopt", cards: [], value: reference });
  useEffect(() => {
    if (!won || adopting === question) return;
    // A choice made ahead is spent even if it is refused, and then the player is asked.
    const ahead = inEarnest ? preselected() : null;
    if (ahead) preselect(null);
    if (ahead) return adopt(ahead);
    setOpen(null);
    setAdopting(question);
  }, [won, question]);

  const rules = view.house_rules ?? [];
  const inForce = rules.filter((rule) => rule.standing === "in force").length;
  const close = () => setOpen(null);
  const playing = welcome.yours.length > 0 && !view.over;
  return (
    <>
      <button
        type="button"
        class="tool tool-house"
        title={won ? undefined : TITLE}
        aria-label={won ? CHOOSE : `${TITLE}: ${inForce}`}
        aria-haspopup="dialog"
        onClick={() => (won ? setAdopting(question) : setOpen("ledger"))}
      >
        {won ? (
          <strong>{CHOOSE}</strong>
        ) : (
          <>
            <Icon name="rules" />
            <span>{TITLE}</span>
            {inForce > 0 && <b>{inForce}</b>}
          </>
        )}
      </button>
      {adopting === latest && (
        <Adoption
          title="You won. Add a house rule"
          actionLabel="Adopt"
          chosen={null}
          refusal={refusal}
          onChoose={adopt}
          onClose={() => setAdopting(null)}
        />
      )}
      {open === "ledger" && (
        <Dialog title={TITLE} kind="drawer" onClose={close}>
          <button type="button" class="dialog-close" aria-label="Close" autofocus onClick={close}>
            <Icon name="close" />
          </button>
          <Scroller label={TITLE}>
            <Ledger rules={rules} welcome={welcome} />
            {playing && inEarnest && <NextWin onChoose={() => setOpen("preselection")} />}
            {onEnd && !view.over && (
              <p class="next-win">
                <button type="button" class="button button-quiet" onClick={() => setOpen("ending")}>
                  End the match
                </button>
              </p>
            )}
          </Scroller>
        </Dialog>
      )}
      {open === "preselection" && (
        <Adoption
          title="For your next win"
          actionLabel="Choose"
          chosen={preselected()?.reference ?? null}
          onChoose={(choice) => {
            preselect(choice);
            setOpen("ledger");
          }}
          onClose={close}
        />
      )}
      {open === "ending" && onEnd && (
        <Ending
          onEnd={() => {
            close();
            onEnd();
          }}
          onClose={close}
        />
      )}
    </>
  );
}
