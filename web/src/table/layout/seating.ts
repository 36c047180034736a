import type { View } from "../../transport/messages.ts";
import { isShort, type Point, type Scene } from "./plan.ts";

export type Edge = "bottom" | "left" | "top" | "right";

/** The seats along each edge, from left to right or from top to bottom. */
export type Seating = Readonly<Record<Edge, readonly number[]>>;

const EDGES: readonly Edge[] = ["bottom", "left", "top", "right"];

/** Seats go round from the viewer, who is at the bottom. The two sides are always even. */
export function seating(view: View): Seating {
  const seats = view.seats.map((_, seat) => seat);
  if (view.player_layout === "bottom") return { bottom: seats, left: [], top: [], right: [] };
  const viewer = view.seat ?? 0;
  const others = [...seats.slice(viewer + 1), ...seats.slice(0, viewer)];
  if (view.anticlockwise) others.reverse();
  const atSide = others.length < 2 ? 0 : others.length < 6 ? 1 : 2;
  const firstAtRight = others.length - atSide;
  return {
    bottom: [viewer],
    left: others.slice(0, atSide).reverse(),
    top: others.slice(atSide, firstAtRight),
    right: others.slice(firstAtRight),
  };
}

export function edgeOf(view: View, seat: number): Edge {
  const seats = seating(view);
  return EDGES.find((edge) => seats[edge].includes(seat)) ?? "bottom";
}

/** In a ring the cards of a trick lie in two lines, so that none hides another's corner. */
function inTwoLines(scene: Scene): Point[] {
  const { left, top, right, bottom } = seating(scene.view);
  const upper = [...left.slice(0, -1), ...top, ...right.slice(0, -1)];
  const lower = [...left.slice(-1), ...bottom, ...right.slice(-1)];
  const down = isShort(scene) ? 0.5 : 0.73;
  return scene.view.seats.map((_, seat) => {
    const line = upper.includes(seat) ? upper : lower;
    const along = line.indexOf(seat) - (line.length - 1) / 2;
    // The ends of a line bend toward the other, as the seats do.
    const bend = along === 0 || Math.abs(along) < (line.length - 1) / 2 ? 0.06 : -0.06;
    return { x: along * 1.1, y: (line === upper ? -1 : 1) * (down + bend) };
  });
}

/** Where each seat's card lies in a trick, in card widths from the middle. */
export function bearings(scene: Scene): Point[] {
  const { view } = scene;
  if (view.player_layout === "ring" && view.seats.length > 4) return inTwoLines(scene);
  const seats = seating(view);
  const across = (isShort(scene) ? 0.9 : 0.72) + 0.35 * Math.max(0, seats.top.length - 1);
  const down = seats.bottom.length > 1 ? 0 : seats.left.length > 0 && !isShort(scene) ? 0.54 : 0.4;
  return view.seats.map((_, seat) => {
    const edge = edgeOf(view, seat);
    const along = seats[edge].indexOf(seat) - (seats[edge].length - 1) / 2;
    if (edge === "left" || edge === "right") {
      const y = seats.top.length > 0 ? along * 0.6 : -down / 2;
      return { x: edge === "left" ? -across : across, y };
    }
    return { x: along * 0.7, y: edge === "top" ? -down : down };
  });
}
