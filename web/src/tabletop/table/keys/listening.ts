/** The keyboard at the table: the bound keys, and moving among the cards. */

import { stepCounter } from "../actions/game.ts";
import { perform } from "../actions/menus.ts";
import { ACTIONS } from "../actions/table.ts";
import type { Gestures, Stage } from "../gestures.ts";
import { middle, type Point } from "../layout/geometry.ts";
import { nearest } from "../layout/pointing.ts";
import { plays, type Scope, tell } from "../scope.ts";
import { activate, openMenu, openPile, strike, type Target, targetOf, toggle } from "../targets.ts";
import { actionFor, bindings } from "./bindings.ts";
import { chordOf } from "./chords.ts";

const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Holding one of these down is meant. For any other, a repeat is a slip. */
const REPEATING = new Set(["gainLife", "loseLife"]);

const centre = (element: Element) => middle(element.getBoundingClientRect());

function step(board: HTMLElement, from: HTMLElement, way: Point): void {
  const pane = from.closest("[data-window]");
  const all = [
    ...(pane ?? board).querySelectorAll<HTMLElement>(
      "[data-card], [data-pile], [data-counter], [data-plate]",
    ),
  ];
  const stops = all
    .filter((each) => each.closest("[data-window]") === pane)
    .map((element) => ({ element, ...centre(element) }));
  const first = board.querySelector<HTMLElement>('[data-card][tabindex="0"]') ?? stops[0]?.element;
  (from === board ? first : nearest(centre(from), way, stops)?.element)?.focus();
}

/** Whether the chord was one that works whatever is in focus. */
function work(scope: Scope, target: Target, chord: string, at: Point): boolean {
  const theirs = { ...scope, player: target.player };
  if (chord === "ContextMenu" || chord === "Shift+F10") openMenu(scope, target, at);
  else if (chord !== "Enter" && chord !== "Space") return false;
  else if (scope.desk.aim) strike(scope, target);
  else if (target.kind === "card")
    chord === "Enter" ? activate(scope, target) : toggle(scope, target.spot);
  else if (target.kind === "counter" && chord === "Space" && plays(theirs))
    void stepCounter(theirs, target.counter.id, 1);
  else if (target.kind === "plate" && chord === "Space") scope.change({ watched: target.player });
  else if (target.kind !== "pile" || !openPile(scope, target)) openMenu(scope, target, at);
  return true;
}

function take(scope: Scope, gestures: Gestures, id: string): void {
  const pointed = targetOf(scope, gestures.pointed);
  const cards = scope.cards.length === 0 && pointed?.kind === "card" ? [pointed.spot] : scope.cards;
  if (id === "close" && gestures.motion.value) gestures.cancel();
  else if (!perform({ ...scope, cards }, id)) {
    const label = ACTIONS.get(id)?.label.replace("…", "");
    tell(
      scope,
      cards.length > 0 ? `“${label}” does not apply here.` : `“${label}” has nothing to act on.`,
    );
  }
}

/** Whether the chord was used, and so is not the browser's. */
function heed(
  { scope, board }: Stage,
  gestures: Gestures,
  chord: string,
  event: KeyboardEvent,
): boolean {
  const focus = event.target as HTMLElement;
  const typing = focus.matches("input:not([type=checkbox]), textarea, select");
  if (!board || (typing && !/^(Escape|(\w+\+)*F\d+)$/.test(chord))) return false;
  if (typing && chord === "Escape") board.focus();
  const way = WAYS[chord];

  const adrift = focus === board || focus === document.body;
  if (way && (adrift || board.contains(focus))) {
    step(board, adrift ? board : focus, way);
    return true;
  }
  const target = targetOf(scope, focus);
  if (target && target.kind !== "area" && work(scope, target, chord, centre(focus))) return true;
  const id = actionFor(bindings.value, chord);
  // Tab is left to move the focus, except straight after a click on the table.
  if (!id || (chord === "Tab" && focus !== board)) return false;
  // Someone who only watches keeps the browser's own use of the keys that mean nothing to them.
  if (!plays(scope) && !ACTIONS.get(id)?.when(scope)) return false;
  if (!event.repeat || REPEATING.has(id)) take(scope, gestures, id);
  return true;
}

export function onKey(stage: Stage, gestures: Gestures, event: KeyboardEvent): void {
  const chord = chordOf(event);
  const busy =
    event.isComposing || event.defaultPrevented || document.querySelector("dialog[open]");
  if (chord && !busy && heed(stage, gestures, chord, event)) event.preventDefault();
}
