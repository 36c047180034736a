/** A large card beside whichever small one has the pointer or the keyboard's focus. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace } from "../cards/index.ts";
import "./preview.css";

const GAP = 10;
const ROOMY = 720;
const ACTING = 'button:not([aria-disabled="true"])';

interface Shown {
  readonly name: string;
  readonly providerId: string;
  readonly beside: Element;
}

/** Spread `showing(…)` on each small card, and render `preview` once. */
export function usePreview() {
  const [shown, setShown] = useState<Shown | null>(null);
  const hide = () => setShown(null);
  const showing = (name: string, providerId = "") => {
    const show = (event: Event) =>
      setShown({ name, providerId, beside: event.currentTarget as Element });
    // In a narrow window it would cover the very thing that is pointed at.
    const showIfRoom = (event: Event) => innerWidth >= ROOMY && show(event);
    return {
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && showIfRoom(event),
      onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && hide(),
      // A tap that would do nothing else.
      onPointerUp: (event: PointerEvent) =>
        (event.target as Element).closest(ACTING) || show(event),
      // A long press, on a touch screen.
      onContextMenu: (event: Event) => {
        event.preventDefault();
        show(event);
      },
      onFocusIn: (event: Event) =>
        (event.target as Element).matches(":focus-visible") && showIfRoom(event),
      onFocusOut: () => setShown((now) => (now?.name === name ? null : now)),
    };
  };
  return { showing, preview: shown && <Preview {...shown} onDone={hide} /> };
}

export type Showing = ReturnType<typeof usePreview>["showing"];

function clamp(value: number, room: number): number {
  return Math.max(GAP, Math.min(value, room - GAP));
}

function Preview({ name, providerId, beside, onDone }: Shown & { onDone: () => void }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = ref.current;
    if (!card || !beside.isConnected) return onDone();
    // The top layer is above any dialog, and no scrolling box clips it.
    card.showPopover?.();
    const { top, height } = beside.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = card;
    // Clear of the whole list if there is room, so as not to hide the card's neighbours.
    const places = [beside.closest("section") ?? beside, beside].flatMap((each) => {
      const { left, right } = each.getBoundingClientRect();
      return [right + GAP, left - offsetWidth - GAP];
    });
    const x = places.find((place) => place === clamp(place, innerWidth - offsetWidth)) ?? GAP;
    card.style.left = `${clamp(x, innerWidth - offsetWidth)}px`;
    card.style.top = `${clamp(top + (height - offsetHeight) / 2, innerHeight - offsetHeight)}px`;
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", ({ key }) => key === "Escape" && onDone(), { signal });
    addEventListener("touchstart", onDone, { signal, passive: true });
    return () => listening.abort();
  }, []);
  return (
    <div ref={ref} class="deck-preview" popover="manual">
      <CardFace name={name} providerId={providerId} />
    </div>
  );
}
