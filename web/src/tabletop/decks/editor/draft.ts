/** The deck in the editor. It outlives the page, and every change can be undone. */

import { useEffect, useRef, useState } from "preact/hooks";
import { type Reading, writeDeck } from "../calls.ts";
import { type Deck, EMPTY } from "../deck.ts";
import { type Kept, recall, remember } from "../memory.ts";

const UNDO_STEPS = 100;
const SETTLE_MS = 200;

interface Step extends Kept {
  /** The same from one opening of a deck to the next. */
  readonly opening: object;
}

export interface Draft extends Kept {
  /** The browser could not keep the last change. */
  readonly unkept: boolean;
  readonly undo: (() => void) | null;
  /** Changes of one `run`, such as typing a name, are undone together. */
  edit(change: (deck: Deck) => Deck, run?: string): void;
  open(kept: Kept): void;
  /** Notes the account's id for this deck, in every step since it was opened. */
  storedAs(id: number): void;
}

export function useDraft(): Draft {
  const [history, setHistory] = useState((): Step[] => [
    { ...(recall("deck-draft") ?? { deck: EMPTY, stored: null }), opening: {} },
  ]);
  const [unkept, setUnkept] = useState(false);
  const latest = useRef({ history, run: "" });
  const keep = (steps: Step[], run = "") => {
    latest.current = { history: steps, run };
    setHistory(steps);
    setUnkept(!remember("deck-draft", steps[0] as Kept));
  };
  const push = (change: (step: Step) => Step, run = "") => {
    const { history: steps, run: before } = latest.current;
    const earlier = steps.slice(run && run === before ? 1 : 0, UNDO_STEPS);
    keep([change(steps[0] as Step), ...earlier], run);
  };
  const { opening, ...now } = history[0] as Step;
  return {
    ...now,
    unkept,
    undo: history.length > 1 ? () => keep(history.slice(1)) : null,
    edit: (change, run) => push((kept) => ({ ...kept, deck: change(kept.deck) }), run),
    open: (kept) => push(() => ({ ...kept, opening: {} })),
    storedAs: (stored) =>
      keep(
        latest.current.history.map((step) =>
          step.opening === opening ? { ...step, stored } : step,
        ),
      ),
  };
}

/** The server's reading of the deck, once typing has paused. Null for an empty one. */
export function useWritten(deck: Deck): Reading | Error | null {
  const [answer, setAnswer] = useState<Reading | Error | null>(null);
  useEffect(() => {
    if (deck.entries.length === 0) return setAnswer(null);
    let wanted = true;
    const take = (outcome: Reading | Error) => wanted && setAnswer(outcome);
    const timer = setTimeout(() => writeDeck(deck).then(take, take), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [deck]);
  return answer;
}
