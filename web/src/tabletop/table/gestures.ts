/** Turns presses of a mouse, pen or finger into clicks, drags, boxes, arrows and menus. */

import type { Color } from "../../transport/tabletop-messages.ts";
import { readPlace, type Spot } from "../state/spots.ts";
import { cardsAt, type Identity, isHidden, isPublic, samePlace } from "../state/state.ts";
import { ARROW_COLOURS, point } from "./actions/cards.ts";
import { stepCounter } from "./actions/game.ts";
import { ANYWHERE, move } from "./actions/moves.ts";
import { type Drop, dropAt } from "./layout/dropping.ts";
import {
  type Box,
  between,
  distance,
  middle,
  outline,
  overlaps,
  type Point,
} from "./layout/geometry.ts";
import type { Scene } from "./layout/scene.ts";
import { moverFor, plays, refreshed, type Scope } from "./scope.ts";
import { Signal } from "./signal.ts";
import {
  activate,
  arrowEnd,
  cardOf,
  company,
  openMenu,
  openPile,
  strike,
  type Target,
  targetOf,
  toggle,
} from "./targets.ts";

/** What follows the pointer. Points are the board's. */
export type Motion =
  | {
      readonly kind: "drag";
      readonly cards: readonly Spot[];
      readonly at: Point;
      readonly width: number;
      readonly faceDown: boolean;
      readonly drop: Drop | null;
    }
  | {
      readonly kind: "arrow";
      readonly cards: readonly Spot[];
      readonly at: Point;
      readonly colour: Color;
    }
  | { readonly kind: "box"; readonly box: Box };

export interface Stage {
  readonly scope: Scope;
  readonly scene: Scene | null;
  readonly board: HTMLElement | null;
}

interface Press {
  readonly target: Target;
  readonly down: PointerEvent;
  readonly start: Point;
  /** From the pointer to the middle of the card that it took hold of. */
  readonly grip: Point;
  readonly listening: AbortController;
}

const SLOP_PX = { mouse: 5, touch: 10 };
const LONG_PRESS_MS = 450;
const DOUBLE_TAP_MS = 500;
const RIGHT = 2;
const USUAL_WIDTH = 72;

const onScreen = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });
const adding = (event: MouseEvent) => event.ctrlKey || event.metaKey;

function arrowColour({ ctrlKey, altKey, shiftKey }: MouseEvent): Color {
  return ARROW_COLOURS[ctrlKey ? "yellow" : altKey ? "blue" : shiftKey ? "green" : "red"];
}

/** Lifting the finger must not choose from a menu or a window that has opened under it. */
function swallowClick(): void {
  const swallow = (event: Event) => event.cancelable && event.preventDefault();
  addEventListener("touchend", swallow, { once: true, passive: false });
}

export class Gestures {
  readonly motion = new Signal<Motion | null>(null);
  readonly pointer = new Signal<Point | null>(null);
  /** The card that was last under the pointer or in focus: its key, or its name in the log. */
  readonly previewed = new Signal<number | Identity | null>(null);
  /** What is under the pointer or in focus now, for a key to act on when nothing is selected. */
  pointed: EventTarget | null = null;
  private press: Press | null = null;
  private clickedByMouse = false;
  private lastTap: { at: Point; time: number; what: unknown } | null = null;

  constructor(private readonly stage: () => Stage) {}

  private onBoard({ x, y }: Point): Point {
    const corner = this.stage().board?.getBoundingClientRect();
    return { x: x - (corner?.x ?? 0), y: y - (corner?.y ?? 0) };
  }

  readonly notice = ({ target }: Event): void => {
    const { scope } = this.stage();
    this.pointed = target;
    const card = cardOf(scope, targetOf(scope, target));
    if (card && !this.motion.value && !isHiddenTop(card, target))
      this.previewed.set(card.piece.key);
  };

  readonly hover = (event: PointerEvent): void => {
    this.pointer.set(this.stage().scope.desk.aim && this.onBoard(onScreen(event)));
  };

  readonly down = (down: PointerEvent): void => {
    const { scope, board } = this.stage();
    const target = targetOf(scope, down.target);
    if (!down.isPrimary || this.press) return;
    this.clickedByMouse = down.pointerType === "mouse" && !scope.desk.aim;
    if (target && down.pointerType === "touch") swallowClick();
    if (scope.desk.aim) strike(scope, down.button === RIGHT ? null : target);
    if (scope.desk.aim || !target) return;
    // The board takes the focus, which is what makes Tab mean "next phase".
    down.preventDefault();
    board?.focus({ preventScroll: true });
    const held = (down.target as Element).closest("[data-card], [data-pile]");
    const centre = held ? middle(held.getBoundingClientRect()) : onScreen(down);
    const grip = { x: centre.x - down.clientX, y: centre.y - down.clientY };
    const listening = new AbortController();
    const { signal } = listening;
    this.press = { target, down, start: this.onBoard(onScreen(down)), grip, listening };
    const own = (handle: (event: PointerEvent) => void) => (event: PointerEvent) =>
      event.pointerId === down.pointerId && handle(event);
    addEventListener("pointermove", own(this.moved), { signal });
    addEventListener("pointerup", own(this.up), { signal });
    addEventListener("pointercancel", own(this.cancel), { signal });
    addEventListener("blur", this.cancel, { signal });
    if (down.pointerType !== "mouse") this.awaitLongPress(this.press);
  };

  private awaitLongPress({ target, down, listening }: Press): void {
    const timer = setTimeout(() => {
      if (this.motion.value) return;
      this.cancel();
      openMenu(this.stage().scope, target, onScreen(down));
    }, LONG_PRESS_MS);
    listening.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  readonly cancel = (): void => {
    this.press?.listening.abort();
    this.press = null;
    this.motion.set(null);
  };

  private readonly moved = (event: PointerEvent): void => {
    if (!this.press) return;
    const slop = event.pointerType === "mouse" ? SLOP_PX.mouse : SLOP_PX.touch;
    const begun = this.motion.value || distance(onScreen(event), onScreen(this.press.down)) > slop;
    if (begun) this.motion.set(this.motionOf(this.press, event));
  };

  private motionOf({ target, down, start, grip }: Press, event: PointerEvent): Motion | null {
    const { scope, scene } = this.stage();
    const at = this.onBoard(onScreen(event));
    const held = cardOf(scope, target);
    if (!held)
      return target.kind === "area" && down.button !== RIGHT
        ? { kind: "box", box: between(start, at) }
        : null;
    const all = refreshed(scope.state, [
      held,
      ...company(scope, held).filter(({ piece }) => piece.key !== held.piece.key),
    ]);
    if (down.button === RIGHT) {
      const cards = all.filter(({ zone }) => isPublic(zone));
      return plays(scope) && cards.length > 0
        ? { kind: "arrow", cards, at, colour: arrowColour(event) }
        : null;
    }
    const cards = all.filter((card) => samePlace(card, held));
    if (moverFor(scope, held) === null || cards.length === 0) return null;
    const drop = this.dropInWindow(event, cards) ?? (scene && dropAt(scene, at, cards));
    const row = scene?.rows.find(({ player }) => player === (drop?.player ?? scope.player));
    const centre = { x: at.x + grip.x * 0.6, y: at.y + grip.y * 0.6 };
    return {
      kind: "drag",
      cards,
      at: centre,
      width: row?.cardWidth ?? USUAL_WIDTH,
      faceDown: event.shiftKey,
      drop,
    };
  }

  /** Beside the card under the pointer, where the window shows the zone in its true order. */
  private dropInWindow(
    { clientX, clientY }: PointerEvent,
    carried: readonly Spot[],
  ): Drop | undefined {
    const { scope } = this.stage();
    const under = document.elementFromPoint(clientX, clientY);
    const pane = under?.closest<HTMLElement>("[data-window]");
    if (!pane?.dataset.window) return undefined;
    const place = readPlace(pane.dataset.window);
    const local = (element: Element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { ...this.onBoard({ x, y }), width, height };
    };
    const neighbour = under?.closest<HTMLElement>("[data-ordered=true] [data-card]");
    const staying = cardsAt(scope.state, place).filter(
      ({ key }) => !carried.some(({ piece }) => piece.key === key),
    );
    const index = staying.findIndex(({ key }) => String(key) === neighbour?.dataset.card);
    if (!neighbour || index < 0) {
      const top = isHidden(place.zone) && pane.dataset.bottom !== "true";
      const home = carried.some((card) => samePlace(card, place));
      return { ...place, x: top ? 0 : ANYWHERE, box: local(pane), idle: home };
    }
    const box = local(neighbour);
    const after = clientX > middle(neighbour.getBoundingClientRect()).x;
    return {
      ...place,
      x: index + Number(after),
      box: { ...box, x: box.x + (after ? box.width + 2 : -6), width: 4 },
    };
  }

  private readonly up = (event: PointerEvent): void => {
    const { press } = this;
    const motion = press && this.motion.value && this.motionOf(press, event);
    this.cancel();
    if (!press) return;
    const { scope } = this.stage();
    if (motion?.kind === "drag") void this.letGo(motion);
    else if (motion?.kind === "box") this.enclose(motion.box, adding(event));
    else if (motion?.kind === "arrow") {
      const end = arrowEnd(
        scope,
        targetOf(scope, document.elementFromPoint(event.clientX, event.clientY)),
      );
      if (end !== undefined) point(scope, motion.cards, end, motion.colour);
    } else if (distance(onScreen(event), onScreen(press.down)) <= SLOP_PX.touch)
      this.click(press, event);
  };

  private async letGo({
    cards,
    at,
    width,
    faceDown,
    drop,
  }: Motion & { kind: "drag" }): Promise<void> {
    const { scope } = this.stage();
    if (!drop || (!faceDown && (drop.idle || cards.every((card) => liesAt(card, drop))))) return;
    scope.change({
      landing: new Map(
        cards.map(({ piece }, index) => [piece.key, { ...at, width, z: 500 - index }]),
      ),
    });
    await move(scope, cards, () => drop, faceDown);
    scope.change({ landing: new Map() });
  }

  private enclose(box: Box, add: boolean): void {
    const { scope, scene } = this.stage();
    const inside = [...(scene?.cards.values() ?? [])]
      .filter(({ spot, pose, piled }) => !piled && overlaps(box, outline(pose, spot.piece.tapped)))
      .map(({ spot }) => spot);
    const kept = scope.cards.filter(
      ({ piece }) => add && !inside.some((each) => each.piece.key === piece.key),
    );
    scope.change({ selection: [...kept, ...inside] });
  }

  /** A mouse's double click is the system's, at the speed that its user has set. */
  readonly doubleClick = (event: MouseEvent): void => {
    const { scope } = this.stage();
    const target = targetOf(scope, event.target);
    if (target && this.clickedByMouse && !adding(event) && !event.shiftKey) activate(scope, target);
  };

  private isSecondTap(event: PointerEvent, what: unknown): boolean {
    if (event.pointerType === "mouse") return false;
    const last = this.lastTap;
    const at = onScreen(event);
    const second =
      last !== null &&
      last.what === what &&
      event.timeStamp - last.time < DOUBLE_TAP_MS &&
      distance(at, last.at) < 2 * SLOP_PX.touch;
    this.lastTap = second ? null : { at, time: event.timeStamp, what };
    return second;
  }

  private click({ target, down }: Press, event: PointerEvent): void {
    const { scope } = this.stage();
    const theirs = { ...scope, player: target.player };
    const menu = () => openMenu(scope, target, onScreen(event));
    if (target.kind === "counter" && plays(theirs)) {
      if (event.shiftKey || down.button === 1) menu();
      else void stepCounter(theirs, target.counter.id, down.button === RIGHT ? -1 : 1);
    } else if (down.button === RIGHT) menu();
    else if (target.kind === "card") {
      if (adding(event) || event.shiftKey) toggle(scope, target.spot);
      else if (this.isSecondTap(event, target.spot.piece.key)) activate(scope, target);
      else scope.change({ selection: company(scope, target.spot) });
    } else if (target.kind === "pile") {
      if (!openPile(scope, target) && this.isSecondTap(event, target.player))
        activate(scope, target);
    } else if (target.kind === "plate") {
      const folded = this.stage().scene?.mats.some(
        ({ player, spread }) => player === target.player && !spread,
      );
      if (folded) scope.change({ watched: target.player });
      else menu();
    } else if (!adding(event)) scope.change({ selection: [] });
  }
}

/** Whether letting it go there would change nothing worth telling everyone. */
function liesAt(card: Spot, drop: Drop): boolean {
  if (!samePlace(card, drop)) return false;
  if (card.zone === "table")
    return card.piece.y === drop.y && Math.floor(card.piece.x / 3) === drop.x / 3;
  return card.zone === "deck" ? card.id === drop.x : false;
}

/** A library's top card is previewed only while it lies face up. */
function isHiddenTop(card: Spot, element: EventTarget | null): boolean {
  return (
    isHidden(card.zone) &&
    (element as Element).closest("[data-pile]:not([data-shown=true])") !== null
  );
}
