/** Turns what the player points at into a move, a selection, a question or a reason. */

import { useRef, useState } from "preact/hooks";
import type { Move, OfferView, View } from "../transport/messages.ts";
import { isCardButton, moveOf, type Pick } from "./offers.ts";
import type { Take } from "./parts/placing.ts";
import {
  confirmable,
  confirmed,
  destinations,
  isSelectable,
  type Selection,
  soleMove,
  toggled,
} from "./selection.ts";

/** What the pieces on the felt need in order to take input. */
export interface Controls {
  /** The view whose offers can be taken, or null while input is locked. */
  readonly offering: View | null;
  /** Changes whenever the player is asked something new. */
  readonly question: number;
  readonly selection: Selection;
  readonly advice: Move | null;
  readonly take: Take;
  /** Says why something cannot be taken, beside it. */
  explain(reason: string, from: Element): void;
}

/** It all belongs to one question and one hint, and is dropped when either changes. */
interface Draft {
  readonly question: number;
  readonly advice: Move | null;
  readonly selection: Selection;
  readonly browsing: readonly Pick[] | null;
  readonly objection: { readonly reason: string } | null;
}

export function isAdvised(advice: Move | null, offer: OfferView): boolean {
  return advice?.action === offer.action;
}

function isComplete(view: View, selection: Selection): boolean {
  const byButton = confirmable(view).some((offer) => confirmed(offer, selection));
  return byButton || destinations(view, selection).size > 0;
}

export function useChoosing(
  offering: View | null,
  question: number,
  advice: Move | null,
  play: (move: Move) => void,
) {
  const advised = advice?.cards.filter((key) => offering && isSelectable(offering, key)) ?? [];
  const fresh: Draft = { question, advice, selection: advised, browsing: null, objection: null };
  const [kept, keep] = useState(fresh);
  const draft = kept.question === question && kept.advice === advice ? kept : fresh;
  const revise = (change: Partial<Draft>) => keep({ ...draft, objection: null, ...change });
  const clicked = useRef<DOMRect | null>(null);

  const commit = (pick: Pick) => {
    revise({ browsing: null });
    play(moveOf(pick));
  };
  const choose = (pick: Pick) => {
    const key = pick.card?.key ?? null;
    if (!offering || key === null || !isSelectable(offering, key)) return commit(pick);
    const selection = toggled(offering, draft.selection, key);
    const sole = selection.length === 1 && selection[0] === key && soleMove(offering, key);
    if (sole) return commit(sole);
    revise({ selection, browsing: isComplete(offering, selection) ? null : draft.browsing });
  };
  const take: Take = (picks, from, browse = false) => {
    const [first] = picks;
    if (!offering || !first) return;
    clicked.current = from.getBoundingClientRect();
    const selecting = isSelectable(offering, first.card?.key ?? null);
    // A card button that had no room below its card must still be read before it is taken.
    const unread = isCardButton(first.offer) && from.classList.contains("card");
    if (browse || (!selecting && (unread || picks.length > 1))) revise({ browsing: picks });
    else choose(first);
  };
  const explain = (reason: string, from: Element) => {
    clicked.current = from.getBoundingClientRect();
    revise({ objection: { reason } });
  };

  const selection = offering ? draft.selection : [];
  const controls: Controls = { offering, question, selection, advice, take, explain };
  return {
    controls,
    browsing: offering && draft.browsing,
    objection: draft.objection,
    clicked: clicked.current,
    complete: offering !== null && isComplete(offering, selection),
    choose,
    stopBrowsing: () => revise({ browsing: null }),
  };
}
