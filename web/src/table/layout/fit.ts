/** Finds the largest cards with which the whole table fits the window. */

import { arrange, type Sizes } from "./arrange.ts";
import { greatest } from "./blocks.ts";
import { isSmall, type Plan, type Scene } from "./plan.ts";

/** The share of their ideal size below which cards stop shrinking and the whole table does. */
const SMALLEST = 0.42;
const ZOOM_STEP = 0.9;
const LEAST_ZOOM = 0.04;

function idealSizes({ width, height }: Scene): Sizes {
  const near = Math.min(
    Math.max(Math.min(width * 0.235, height * 0.2), 64),
    Math.max(128, height * 0.15),
  );
  return { near, middle: near * 0.94, far: near * 0.56 };
}

function scaled(sizes: Sizes, share: number): Sizes {
  return { near: sizes.near * share, middle: sizes.middle * share, far: sizes.far * share };
}

export function planTable(actual: Scene): Plan {
  const ideal = idealSizes(actual);
  let [scene, zoom] = [actual, 1];
  const fits = (sizes: Sizes) => arrange(scene, sizes).fits;
  while (zoom > LEAST_ZOOM && !fits(scaled(ideal, SMALLEST))) {
    zoom *= ZOOM_STEP;
    scene = { ...actual, zoom, width: actual.width / zoom, height: actual.height / zoom };
  }
  let sizes = scaled(
    ideal,
    greatest(SMALLEST, 1, (share) => fits(scaled(ideal, share))),
  );
  // One crowded part of the table need not keep the others small.
  for (const part of ["near", "middle", "far"] as const) {
    const known = sizes;
    const width = greatest(known[part], ideal[part], (width) => fits({ ...known, [part]: width }));
    sizes = { ...known, [part]: width };
  }
  return { pieces: arrange(scene, sizes).place(), zoom, small: isSmall(scene) };
}
