/** Dragging cards with a mouse or a finger. A press that hardly moves is left to become a click. */

import type { Point } from "./layout/plan.ts";

const SLOP_PX = 10;

interface Drag {
  /** The elements that follow the pointer, and the scale at which they are drawn. */
  readonly carried: readonly HTMLElement[];
  readonly zoom: number;
  onLift(): void;
  /**
   * `at` is in the window's pixels, and null if the drag was broken off. The elements stay where
   * they were dropped until `letGo` is called.
   */
  onDrop(at: Point | null, letGo: () => void): void;
}

/** It glides to its place, and stays above the other cards on the way. */
function letGo(element: HTMLElement): void {
  const { zIndex } = element.style;
  element.toggleAttribute("data-carried", false);
  element.style.translate = "";
  const seconds = Number.parseFloat(getComputedStyle(element).transitionDuration);
  element.animate({ zIndex: [zIndex, zIndex] }, seconds * 1000);
}

export function drag(press: PointerEvent, { carried, zoom, onLift, onDrop }: Drag): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let lifted = false;
  const move = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!lifted && Math.hypot(dx, dy) < SLOP_PX) return;
    if (!lifted) onLift();
    lifted = true;
    for (const element of carried) {
      element.toggleAttribute("data-carried", true);
      element.style.translate = `${dx / zoom}px ${dy / zoom}px`;
    }
  };
  const release = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!lifted) return;
    // The browser follows the release with a click, which would take the card a second time.
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    const at = event.type === "pointerup" ? { x: event.clientX, y: event.clientY } : null;
    onDrop(at, () => carried.forEach(letGo));
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
}
