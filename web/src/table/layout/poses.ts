/** Lays a zone's cards out within the box that the plan gave it. */

import { type Box, CARD_RATIO, type Spot } from "./plan.ts";
import { FAN_DROP, FAN_MARGIN, LINE_STEP } from "./zone.ts";

/** A card's centre, and its angle in degrees. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface Lie {
  readonly poses: readonly Pose[];
  /** The part of the box that the cards cover, or one card's worth if there are none. */
  readonly extent: Box;
  /** The distance between neighbours: 0 in a pile. */
  readonly step: number;
}

const FAN_DEGREES = 6;
const FULL_FAN = 9;
/** In card widths: how much a pile rises with each card, and at most. */
const PILE_RISE = { each: 0.004, most: 0.07 };
const PILE_LEAN = 0.5;

export function lie(spot: Spot, box: Box, count: number): Lie {
  const { cardWidth, turn, lines, fan } = spot;
  const [length, depth] = turn === 0 ? [box.width, box.height] : [box.height, box.width];
  const perLine = spot.zone.layout === "pile" ? 1 : Math.max(1, Math.ceil(count / lines));
  const margins = fan ? 2 * FAN_MARGIN * cardWidth : 0;
  const room = length - Math.max(cardWidth, spot.buttonWidth) - margins;
  const step = perLine > 1 ? Math.min(spot.looseStep, room / (perLine - 1)) : spot.looseStep;
  const curve = fan ? Math.min(1, (perLine - 1) / FULL_FAN) : 0;
  const covered = cardWidth + (perLine - 1) * step + margins * curve;

  const half =
    (spot.led ? covered - cardWidth + Math.max(cardWidth, spot.buttonWidth) : length) / 2;
  const centreX = box.x + (turn === 0 ? half : depth / 2);
  const centreY = box.y + (turn === 0 ? depth / 2 : half);
  const [width, height] = turn === 0 ? [covered, depth] : [depth, covered];
  const extent = { x: centreX - width / 2, y: centreY - height / 2, width, height };
  const pose = (along: number, down: number, angle: number): Pose => {
    const [dx, dy] = turn === 0 ? [along, down] : turn === 90 ? [-down, along] : [down, -along];
    return { x: centreX + dx, y: centreY + dy, angle: turn + angle };
  };
  const indices = Array.from({ length: count }, (_, index) => index);

  if (spot.zone.layout === "pile") {
    const rise = cardWidth * Math.min(PILE_RISE.each, PILE_RISE.most / count);
    const poses = indices.map((index) => ({
      x: centreX - index * rise * PILE_LEAN,
      y: centreY - index * rise,
      angle: turn,
    }));
    const [dx, dy] = [count * rise * PILE_LEAN, count * rise];
    const raised = { x: extent.x - dx, y: extent.y - dy, width: width + dx, height: height + dy };
    return { poses, extent: raised, step: 0 };
  }

  const firstLine = (cardWidth * CARD_RATIO - depth) / 2;
  const poses = indices.map((index) => {
    const fromMiddle = (index % perLine) - (perLine - 1) / 2;
    const lean = perLine > 1 ? (2 * fromMiddle) / (perLine - 1) : 0;
    const bow = fan < 0 ? 1 - curve * lean ** 2 : curve * lean ** 2;
    const drop = Math.floor(index / perLine) * LINE_STEP + bow * FAN_DROP;
    return pose(fromMiddle * step, firstLine + drop * cardWidth, fan * curve * lean * FAN_DEGREES);
  });
  return { poses, extent, step };
}
