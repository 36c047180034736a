/** Habits of the whole table: arrow keys, and one move for a double click. */

import { useEffect, useRef } from "preact/hooks";

const DOUBLE_CLICK_MS = 450;
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

/** Playable cards from left to right within each zone, then everything else that can be taken. */
function controls(): HTMLElement[] {
  const all = [...document.querySelectorAll<HTMLElement>("[data-control]")];
  const isCard = (element: HTMLElement) => element.dataset.control === "card";
  const zoneOf = (card: HTMLElement) => card.dataset.zone ?? "";
  const layerOf = (card: HTMLElement) => Number(card.style.zIndex);
  const cards = all
    .filter(isCard)
    .sort((a, b) => zoneOf(a).localeCompare(zoneOf(b)) || layerOf(a) - layerOf(b));
  return [...cards, ...all.filter((element) => !isCard(element))];
}

function isInDialog(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

function moveFocus(event: KeyboardEvent): void {
  const step = ARROWS.get(event.key);
  if (!step || event.altKey || event.metaKey || event.ctrlKey || isInDialog()) return;
  const all = controls();
  const at = all.indexOf(document.activeElement as HTMLElement);
  // Until a control has the focus, up and down still scroll to the rules.
  if (at < 0 && (event.key === "ArrowUp" || event.key === "ArrowDown")) return;
  event.preventDefault();
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
}

/** `ready` turns true when the player has something to decide. */
export function useInputHabits(ready: boolean): void {
  const usingKeys = useRef(false);
  useEffect(() => {
    let lastClick = -Infinity;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onKey = (event: KeyboardEvent) => {
      usingKeys.current = true;
      // A held Enter would otherwise play each card as it took the focus.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      moveFocus(event);
    };
    const onClick = (event: MouseEvent) => {
      if (event.detail > 0) usingKeys.current = false;
      if (event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS)
        event.stopPropagation();
      else lastClick = event.timeStamp;
    };
    document.addEventListener("keydown", onKey, options);
    document.addEventListener("click", onClick, options);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const inBar = document.activeElement?.closest(".bar");
    if (!ready || !usingKeys.current || inBar || isInDialog()) return;
    controls()[0]?.focus({ preventScroll: true });
  }, [ready]);
}
