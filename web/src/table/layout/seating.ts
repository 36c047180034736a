import type { View } from "../../transport/messages.ts";

/** The seats along each edge, from left to right or from top to bottom. */
export interface Seating {
  readonly bottom: readonly number[];
  readonly left: readonly number[];
  readonly top: readonly number[];
  readonly right: readonly number[];
}

/** Play goes clockwise from the viewer, who is at the bottom. */
export function seating(view: View): Seating {
  const seats = view.seats.map((_, seat) => seat);
  if (view.player_layout === "bottom") return { bottom: seats, left: [], top: [], right: [] };
  const viewer = view.seat ?? 0;
  const others = [...seats.slice(viewer + 1), ...seats.slice(0, viewer)];
  const atLeft = others.length < 2 ? 0 : others.length < 6 ? 1 : 2;
  const firstAtRight = others.length - (others.length < 3 ? 0 : atLeft);
  return {
    bottom: [viewer],
    left: others.slice(0, atLeft).reverse(),
    top: others.slice(atLeft, firstAtRight),
    right: others.slice(firstAtRight),
  };
}
