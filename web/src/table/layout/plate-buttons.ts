/** The buttons of the seats at the bottom, where they stand above their plates. */

import { headingButtons } from "../offers.ts";
import { type Block, clamp, NOTHING } from "./blocks.ts";
import { isLow, standBeside } from "./edges.ts";
import { buttonHeight, buttons } from "./lettering.ts";
import { gapOf, isShort, isSmall, type Scene } from "./plan.ts";
import { seating } from "./seating.ts";

/** A seat's buttons may be this wide, however narrow the seat, if no other seat has any. */
const LEAST_REACH = { small: 140, large: 280 };

/** The room that is kept in any case, so that a table of shared seats is still from turn to turn. */
export function keptAbovePlates(scene: Scene): number {
  const shared = seating(scene.view).bottom.length > 1;
  return shared && !isShort(scene) && !scene.zoom ? buttonHeight(scene) : 0;
}

/**
 * A band as wide as `seats`, to lie just above them, with each seat's buttons centred over its
 * plate. It is wider than they are if the buttons do not fit. `limit` is for a seat that is alone.
 */
export function abovePlates(scene: Scene, seats: Block, limit: number): Block {
  const { view } = scene;
  const { bottom } = seating(view);
  const asked = bottom.filter((seat) => headingButtons(view, seat).length > 0);
  if (asked.length === 0 || isLow(scene) || standBeside(scene)) return NOTHING;

  const plates = seats.place(0, 0).filter((piece) => piece.kind === "plate");
  const middles = plates.map(({ box }) => box.x + box.width / 2);
  const gap = 2 * gapOf(scene);
  const pitch = ((middles.at(-1) ?? 0) - (middles[0] ?? 0)) / (bottom.length - 1);
  const least = LEAST_REACH[isSmall(scene) ? "small" : "large"] * (isShort(scene) ? 2 : 1);
  const reach = bottom.length === 1 ? limit : Math.max(pitch - gap, asked.length > 1 ? 0 : least);
  const clusters = asked.map((seat) => {
    const block = buttons(scene, headingButtons(view, seat), reach);
    const middle = middles[bottom.indexOf(seat)] ?? 0;
    return { block, x: clamp(middle - block.width / 2, 0, seats.width - block.width) };
  });
  const fits = clusters.every(
    ({ block, x }, at) => x + block.width <= (clusters[at + 1]?.x ?? Infinity) - gap / 2,
  );
  const blocks = clusters.map(({ block }) => block);
  const height = Math.max(...blocks.map((block) => block.height));
  return {
    width: fits ? Math.max(seats.width, ...blocks.map((block) => block.width)) : Infinity,
    height,
    place: (x, y) =>
      clusters.flatMap((each) => each.block.place(x + each.x, y + height - each.block.height)),
  };
}
