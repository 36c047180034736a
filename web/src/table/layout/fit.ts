/** Finds the largest cards with which the whole table fits its frame. */

import { aroundTable } from "./around.ts";
import { clamp, greatest } from "./blocks.ts";
import {
  type Attempt,
  isNarrow,
  isShort,
  isSmall,
  type Plan,
  type Scene,
  type Sizes,
} from "./plan.ts";
import { ring } from "./ring.ts";

/** The share of their ideal size below which cards stop shrinking and the whole table does. */
const SMALLEST = { aroundTable: 0.42, bottom: 0.42, ring: 0.62 };
const ZOOM_STEP = 0.9;
const LEAST_ZOOM = 0.04;

function arrange(scene: Scene, sizes: Sizes): Attempt {
  return (scene.view.player_layout === "ring" ? ring : aroundTable)(scene, sizes);
}

function idealSizes(scene: Scene): Sizes {
  const { width, height } = scene;
  if (isShort(scene)) {
    const near = Math.max(56, height * 0.198);
    return { near, middle: near * 0.8, far: near * 0.44 };
  }
  const near = clamp(Math.min(width * 0.235, height * 0.162), 64, 190);
  const narrow = isNarrow(scene);
  return { near, middle: near * (narrow ? 0.94 : 0.84), far: near * (narrow ? 0.41 : 0.46) };
}

function scaled(sizes: Sizes, share: number): Sizes {
  return { near: sizes.near * share, middle: sizes.middle * share, far: sizes.far * share };
}

/** The scene without what comes and goes in the middle, and with every trick in progress. */
function standing(scene: Scene): Scene {
  const { view } = scene;
  const holdings = new Map(scene.holdings);
  for (const zone of view.zones) {
    if (zone.layout === "trick") holdings.set(zone.id, "faces");
    else if (!zone.label && (zone.owner === null || zone.position !== "center"))
      holdings.delete(zone.id);
  }
  const offers = view.offers.filter((offer) => offer.reusable);
  const bare = { ...view, offers, panels: [], markers: [], status: "" };
  return { ...scene, holdings, ending: null, view: bare };
}

function largest(scene: Scene, ideal: Sizes): Sizes {
  const fits = (sizes: Sizes) => arrange(scene, sizes).fits;
  const share = greatest(SMALLEST[scene.view.player_layout], 1, (share) =>
    fits(scaled(ideal, share)),
  );
  let sizes = scaled(ideal, share);
  // One crowded part of the table need not keep the others small.
  for (const part of share < 1 ? (["near", "far", "middle"] as const) : []) {
    const known = sizes;
    const width = greatest(known[part], ideal[part], (width) => fits({ ...known, [part]: width }));
    sizes = { ...known, [part]: width };
  }
  return sizes;
}

export function planTable(actual: Scene): Plan {
  const ideal = idealSizes(actual);
  let [scene, zoom] = [actual, 1];
  while (
    zoom > LEAST_ZOOM &&
    !arrange(scene, scaled(ideal, SMALLEST[scene.view.player_layout])).fits
  ) {
    zoom *= ZOOM_STEP;
    scene = { ...actual, zoom, width: actual.width / zoom, height: actual.height / zoom };
  }
  // The seats keep their sizes from one decision to the next: the middle gives way first.
  const usual = largest(standing(scene), ideal);
  const fits = (middle: number) => arrange(scene, { ...usual, middle }).fits;
  const least = usual.middle * 0.6;
  const sizes = fits(least)
    ? { ...usual, middle: greatest(least, usual.middle, fits) }
    : largest(scene, ideal);
  return { pieces: arrange(scene, sizes).place(), zoom, small: isSmall(scene) };
}
