/** Habits of the whole table: arrow keys, Escape, and one move for a double click. */

import { useEffect, useRef } from "preact/hooks";

const DOUBLE_CLICK_MS = 450;
/** The stock of a patience is clicked again and again, as fast as the player can read. */
const STOCK = '[data-patience="true"] [data-control="zone"]';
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
  const zones = [...document.querySelectorAll<HTMLElement>(".zone")].map((z) => z.dataset.zone);
  const zoneOf = (card: HTMLElement) => zones.indexOf(card.dataset.zone);
  const layerOf = (card: HTMLElement) => Number(card.style.zIndex);
  const cards = all.filter(isCard).sort((a, b) => zoneOf(a) - zoneOf(b) || layerOf(a) - layerOf(b));
  return [...cards, ...all.filter((element) => !isCard(element))];
}

/** The rest of a page, an editor for one, keeps its own keys, clicks and focus. */
function isElsewhere(target: EventTarget | null): boolean {
  return target instanceof Element && target !== document.body && !target.closest(".table-frame");
}

function isInDialog(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** The cell of a grid that lies most nearly above or below this one. */
function cellBeyond(cell: Element, step: number): HTMLElement | undefined {
  const from = cell.getBoundingClientRect();
  const distance = (other: Element) => {
    const { x, y } = other.getBoundingClientRect();
    const down = (y - from.y) * step;
    return down > 1 ? down + 3 * Math.abs(x - from.x) : Infinity;
  };
  return [...(cell.closest(".cells")?.querySelectorAll<HTMLElement>("[data-control]") ?? [])]
    .filter((other) => distance(other) < Infinity)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function moveFocus(event: KeyboardEvent): void {
  const step = ARROWS.get(event.key);
  if (!step || event.altKey || event.metaKey || event.ctrlKey || isInDialog()) return;
  const all = controls();
  const at = all.indexOf(document.activeElement as HTMLElement);
  const upright = event.key === "ArrowUp" || event.key === "ArrowDown";
  // Until a control has the focus, up and down still scroll. Left and right belong to a slider.
  if (upright ? at < 0 : event.target instanceof HTMLInputElement) return;
  const inGrid = upright ? cellBeyond(event.target as Element, step) : undefined;
  const next = inGrid ?? all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length);
  if (next) event.preventDefault();
  next?.focus();
}

/** Where the keyboard goes next: to a finished selection, to the advice, or to the first offer. */
function nextFocus(drawing: boolean): HTMLElement | undefined {
  const all = controls();
  const staying = document.activeElement?.matches('[data-control], .aid[aria-disabled="false"]');
  const first = (selector: string) => all.find((element) => element.matches(selector));
  return (
    first('[data-advised="true"][data-control="goal"]') ??
    first('[data-control="confirm"], [data-control="goal"]') ??
    first('[data-advised="true"]') ??
    (drawing && !staying ? first(STOCK) : undefined) ??
    (staying ? undefined : all[0])
  );
}

/** `cue` changes whenever the player has something new to do, and is null while they have not. */
export function useInputHabits(cue: string | null, onEscape: () => void): void {
  const escaped = useRef(onEscape);
  escaped.current = onEscape;
  const usingKeys = useRef(false);
  const drawing = useRef(false);
  useEffect(() => {
    let lastClick = -Infinity;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onKey = (event: KeyboardEvent) => {
      usingKeys.current = !isElsewhere(event.target);
      if (!usingKeys.current) return;
      // A held Enter would otherwise play each card as it took the focus.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.key === "Escape" && !isInDialog()) escaped.current();
      moveFocus(event);
    };
    const onClick = (event: MouseEvent) => {
      if (event.detail > 0) usingKeys.current = false;
      if (isElsewhere(event.target)) return;
      const again = drawing.current;
      drawing.current = event.target instanceof Element && event.target.matches(STOCK);
      const doubled = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
      if (doubled && !(again && drawing.current)) event.stopPropagation();
      else lastClick = event.timeStamp;
    };
    document.addEventListener("keydown", onKey, options);
    document.addEventListener("click", onClick, options);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const focused = document.activeElement;
    const engaged = focused?.closest(".bar") || isElsewhere(focused);
    if (cue === null || !usingKeys.current || engaged || isInDialog()) return;
    nextFocus(drawing.current)?.focus({ preventScroll: true });
  }, [cue]);
}
