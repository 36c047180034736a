/** Finds the largest cards with which the whole table fits its frame. */

import { aroundTable } from "./around.ts";
import { clamp, greatest } from "./blocks.ts";
import { cardButtonCount } from "./card-buttons.ts";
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
/** Buttons below cards may shrink the table to this share of its size, but not past the floor. */
const BUTTON_ZOOM = { share: 0.72, floor: 0.6 };
/** Zones' buttons stand below their cards while those keep this share of their size. */
const LEAST_KEPT = 0.8;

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

function zoomOf(scene: Scene): number {
  return scene.zoom ?? 1;
}

/** The scene, enlarged until the smallest cards fit or it would be shrunk below `least`. */
function zoomed(actual: Scene, least = LEAST_ZOOM): Scene {
  const smallest = scaled(idealSizes(actual), SMALLEST[actual.view.player_layout]);
  let scene = actual;
  while (zoomOf(scene) >= least && !arrange(scene, smallest).fits) {
    const zoom = zoomOf(scene) * ZOOM_STEP;
    scene = { ...actual, zoom, width: actual.width / zoom, height: actual.height / zoom };
  }
  return scene;
}

/**
 * As `zoomed`, with room for the buttons below cards: at their seats, or else in the middle. If
 * the table would be too small even so, zones go without them, those with the most buttons first.
 */
function withCardButtons(actual: Scene): Scene {
  const zones = actual.view.zones
    .map((zone) => ({ id: zone.id, count: cardButtonCount(actual, zone) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ id }) => id);
  if (zones.length === 0) return zoomed(actual);
  const bare = zoomed({ ...actual, roomless: zones });
  const least = clamp(BUTTON_ZOOM.floor, BUTTON_ZOOM.share * zoomOf(bare), zoomOf(bare));
  for (const dropped of zones.keys()) {
    const roomless = zones.slice(0, dropped);
    const seated = zoomed({ ...actual, roomless }, least);
    if (zoomOf(seated) === 1) return seated;
    const forward = zoomed({ ...actual, roomless, forward: true }, least);
    const best = zoomOf(forward) > zoomOf(seated) ? forward : seated;
    if (zoomOf(best) >= least) return best;
  }
  return bare;
}

function fitted(actual: Scene): { scene: Scene; sizes: Sizes } {
  const ideal = idealSizes(actual);
  const scene = withCardButtons(actual);
  // The seats keep their sizes from one decision to the next: the middle gives way first.
  const resting = standing(scene);
  const usual = largest(resting, ideal);
  const fits = (middle: number) => arrange(scene, { ...usual, middle }).fits;
  const least = usual.middle * 0.6;
  const sizes =
    fits(least) && (!scene.forward || arrange(resting, usual).fits)
      ? { ...usual, middle: greatest(least, usual.middle, fits) }
      : largest(scene, ideal);
  return { scene, sizes };
}

/** On a phone held sideways, zones' buttons go beside their cards sooner than crush them. */
function roomiest(actual: Scene): { scene: Scene; sizes: Sizes } {
  const upright = fitted(actual);
  const buttoned = actual.view.offers.some((offer) => offer.zone && offer.button);
  if (!isShort(actual) || !buttoned) return upright;
  const flat = fitted({ ...actual, flattened: true });
  const crushed = (["near", "middle", "far"] as const).some(
    (part) =>
      upright.sizes[part] * zoomOf(upright.scene) <
      LEAST_KEPT * flat.sizes[part] * zoomOf(flat.scene),
  );
  const dropped = ({ scene }: typeof flat) => scene.roomless?.length ?? 0;
  return crushed || dropped(upright) > dropped(flat) ? flat : upright;
}

export function planTable(actual: Scene): Plan {
  const { scene, sizes } = roomiest(actual);
  return { pieces: arrange(scene, sizes).place(), zoom: zoomOf(scene), small: isSmall(scene) };
}
