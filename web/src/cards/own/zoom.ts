/**
 * A large copy of the card that is pointed at, held or focused. Faces sign up as they are drawn,
 * so it works wherever one is, and a game of French cards never listens for it.
 */

import "./zoom.css";

const HOVER_MS = 280;
const HOLD_MS = 420;
/** As in table/drag.ts: a finger that goes further is dragging or scrolling. */
const SLOP_PX = 10;
const WIDEST = 300;
const RATIO = 1.4;
const MARGIN = 8;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Above the card if it fits, else beside or below it, and at worst over it; always in sight. */
export function placeBy(card: Box, window: { width: number; height: number }) {
  const width = Math.min(WIDEST, window.width - 2 * MARGIN, (window.height - 2 * MARGIN) / RATIO);
  const height = width * RATIO;
  const [mostX, mostY] = [window.width - width - MARGIN, window.height - height - MARGIN];
  const within = (wanted: number, most: number) => Math.max(MARGIN, Math.min(most, wanted));
  const x = within((card.left + card.right - width) / 2, mostX);
  const y = within((card.top + card.bottom - height) / 2, mostY);
  const above = card.top - height - 3 * MARGIN;
  const places = [
    { x, y: above },
    { x: card.right + MARGIN, y },
    { x: card.left - width - MARGIN, y },
    { x, y: card.bottom + MARGIN },
  ];
  const clear = places.find((at) => at.x === within(at.x, mostX) && at.y === within(at.y, mostY));
  const roomier = card.top > window.height - card.bottom ? MARGIN : mostY;
  return { ...(clear ?? { x, y: roomier }), width };
}

let lens: HTMLElement | undefined;
let shown: Element | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function show(face: Element | null): void {
  clearTimeout(timer);
  if (!lens || face === shown) return;
  shown = face?.isConnected ? face : null;
  // Shown anew each time, so that it lies above a dialog that has opened since.
  lens.togglePopover(false);
  lens.replaceChildren(...[...(shown?.children ?? [])].map((part) => part.cloneNode(true)));
  if (!shown) return;
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const at = placeBy(shown.getBoundingClientRect(), { width, height });
  lens.style.transform = `translate(${at.x}px, ${at.y}px) scale(${at.width / WIDEST})`;
  lens.togglePopover(true);
}

/** The face that this element is part of, holds, or lies over as a zone's outline does. */
function faceOf(target: EventTarget | null, at?: PointerEvent): Element | null {
  if (!(target instanceof Element) || target.closest(".fan")) return null;
  if (!target.matches(".outline")) {
    return target.closest(".paper, .card, [data-zooms]")?.querySelector(".face-own") ?? null;
  }
  const zone = target.getAttribute("data-zone");
  const isUnder = (card: Element) => {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    return !at || (at.x >= left && at.x <= right && at.y >= top && at.y <= bottom);
  };
  const [top] = [...document.querySelectorAll<HTMLElement>(".card")]
    .filter((card) => card.dataset.zone === zone && isUnder(card))
    .sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex));
  return top?.querySelector(".face-own") ?? null;
}

function followMouse(): void {
  let pointed: Element | null = null;
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") return;
    const face = event.buttons ? null : faceOf(event.target, event);
    if (face === pointed) return;
    pointed = face;
    clearTimeout(timer);
    if (shown || !face) show(face);
    else timer = setTimeout(show, HOVER_MS, face);
  });
  document.documentElement.addEventListener("mouseleave", () => {
    pointed = null;
    show(null);
  });
}

/** Once the copy is up, the touch belongs to it: it neither drags nor plays the card. */
function followFinger(): void {
  let press: PointerEvent | null = null;
  let held = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    heard: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, heard, true);
  const letGo = () => {
    if (press) show(null);
    press = null;
  };
  listen("pointerdown", (event) => {
    show(null);
    held = false;
    const face = event.pointerType === "mouse" ? null : faceOf(event.target, event);
    press = face && event;
    if (!face) return;
    timer = setTimeout(() => {
      held = true;
      show(face);
    }, HOLD_MS);
  });
  listen("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    if (held) {
      event.stopPropagation();
      show(faceOf(document.elementFromPoint(event.x, event.y), event) ?? shown);
    } else if (Math.hypot(event.x - press.x, event.y - press.y) >= SLOP_PX) {
      letGo();
    }
  });
  listen("pointerup", letGo);
  listen("pointercancel", letGo);
  listen("contextmenu", (event) => press && event.preventDefault());
  listen("keydown", () => {
    held = false;
  });
  listen("click", (event) => {
    if (held) event.stopImmediatePropagation();
    held = false;
    show(null);
  });
}

/** The arrow keys reach only what can be played. Z goes through every card that can be read. */
function readNext(step: number): void {
  const cards = [...document.querySelectorAll<HTMLElement>(".card:has(.face-own)")];
  const zoneOf = (card: HTMLElement) => card.dataset.zone ?? "";
  cards.sort(
    (a, b) => zoneOf(a).localeCompare(zoneOf(b)) || Number(a.style.zIndex) - Number(b.style.zIndex),
  );
  const at = cards.indexOf(document.activeElement as HTMLElement);
  const next = cards.at(at < 0 ? Math.min(step, 0) : (at + step) % cards.length);
  next?.focus({ preventScroll: true });
  show(faceOf(next ?? null));
}

function followKeys(): void {
  // After the frame, for the focus may have scrolled its card into sight.
  addEventListener("focusin", ({ target }) =>
    requestAnimationFrame(() => {
      if (target instanceof Element && target.matches(":focus-visible")) show(faceOf(target));
    }),
  );
  addEventListener("focusout", ({ target }) => faceOf(target) === shown && show(null));
  addEventListener("keydown", ({ key, target, shiftKey, ctrlKey, metaKey, altKey }) => {
    if (key === "Escape") show(null);
    if (key?.toLowerCase() !== "z" || ctrlKey || metaKey || altKey) return;
    const atTable = target instanceof Element && target.matches("body, .table :not(input)");
    if (atTable && !document.querySelector("dialog[open]")) readNext(shiftKey ? -1 : 1);
  });
}

/** Returns what to call when the face changes or goes: a copy must not outlive a card's secrecy. */
export function offerZoom(face: Element): () => void {
  if (!lens) {
    lens = Object.assign(document.createElement("div"), { className: "zoom", popover: "manual" });
    lens.ariaHidden = "true";
    document.body.append(lens);
    followMouse();
    followFinger();
    followKeys();
    addEventListener("scroll", () => shown && show(null), true);
  }
  return () => void (shown === face && show(null));
}
