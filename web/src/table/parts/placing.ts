import type { Box } from "../layout/plan.ts";
import type { Pick } from "../offers.ts";

/** Everything on the felt is placed by a transform, so that a change of plan is a glide. */
export function placedAt({ x, y, width, height }: Box) {
  return {
    transform: `translate(${Math.round(x)}px, ${Math.round(y)}px)`,
    width: `${width}px`,
    height: `${height}px`,
  };
}

/** Takes an offer, or asks which, for a click on this element. */
export type Take = (picks: readonly Pick[], from: Element, browse?: boolean) => void;
