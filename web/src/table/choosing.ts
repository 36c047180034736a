/** Turns what the player points at into a move, a selection, a question or a reason. */

import { useRef, useState } from "preact/hooks";
import type { Move, OfferView, View } from "../transport/messages.ts";
import { isCardButton, moveOf, type Pick } from "./offers.ts";
import type { Take } from "./parts/placing.ts";
import {
  afterClick,
  confirmable,
  confirmed,
  destinations,
  isSelectable,
  obviousMove,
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
  /** Selects one card or lets it go, whatever a click on it would do. */
  toggle(key: string): void;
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
  /** What waits for the player to say that they mean it. */
  readonly doubted: Pick | null;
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
  const byButton = offering?.offers.some(
    (offer) => isAdvised(advice, offer) && isCardButton(offer),
  );
  const advised =
    advice?.cards.filter((key) => offering && !byButton && isSelectable(offering, key)) ?? [];
  const quiet = { browsing: null, objection: null, doubted: null };
  const fresh: Draft = { question, advice, selection: advised, ...quiet };
  const [kept, keep] = useState(fresh);
  const draft = kept.question === question && kept.advice === advice ? kept : fresh;
  const revise = (change: Partial<Draft>) => keep({ ...draft, objection: null, ...change });
  const clicked = useRef<DOMRect | null>(null);

  const commit = (pick: Pick) => {
    const doubted = pick.offer.confirm && pick !== draft.doubted ? pick : null;
    revise({ browsing: null, doubted });
    if (!doubted) play(moveOf(pick));
  };
  const choose = (pick: Pick) => {
    const key = pick.card?.key ?? null;
    if (isCardButton(pick.offer)) return commit(pick);
    if (!offering || key === null || !isSelectable(offering, key)) return commit(pick);
    const obvious = obviousMove(offering, key);
    // A hint may be for another of the card's moves, and is then the more obvious.
    const hinted = advice?.cards[0] === key && destinations(offering, [key]).get(`${advice.value}`);
    if (obvious) return commit(hinted || obvious);
    const selection = afterClick(offering, draft.selection, key);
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

  const toggle = (key: string) =>
    offering && revise({ selection: toggled(offering, draft.selection, key) });

  const selection = offering ? draft.selection : [];
  const controls: Controls = { offering, question, selection, advice, take, toggle, explain };
  return {
    controls,
    browsing: offering && draft.browsing,
    objection: draft.objection,
    clicked: clicked.current,
    complete: offering !== null && isComplete(offering, selection),
    doubted: offering && draft.doubted,
    choose,
    commit,
    dismiss: () => revise(quiet),
    deselect: () => revise({ selection: [] }),
  };
}
