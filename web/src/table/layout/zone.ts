/** A zone's block: room for its cards, then its caption and its buttons. */

import type { ZoneView } from "../../transport/messages.ts";
import { zoneButtons } from "../offers.ts";
import { type Block, clamp, column, flow, NOTHING, padded, piece, row } from "./blocks.ts";
import { cardButtonCount, clusterOf, cutsOf, isLaidApart, surveyOf } from "./card-buttons.ts";
import { CAPTIONED_LINE_STEP, GROUP_STEP, isCaptioned } from "./groups.ts";
import { badge, buttons, label } from "./lettering.ts";
import { CARD_RATIO, isNarrow, isShort, isSmall, onScreen, type Scene, type Spot } from "./plan.ts";
import {
  capacityOf,
  captionOf,
  isBroughtForward,
  isPlayedByViewer,
  roleOf,
  showsFaces,
} from "./roles.ts";
import { bearings, edgeOf } from "./seating.ts";
import { isStaggered } from "./stagger.ts";
import { tray } from "./tray.ts";

/** Lengths in card widths. */
export const LINE_STEP = { plain: 0.64, rack: 0.56, hand: 0.68 };
export const FAN_MARGIN = 0.1;
export const FAN_DROP = 0.1;
export const PILE_FAN = 0.36;
const LIFT = 0.16;
const INDEX_STRIP = 0.27;
const CASCADE_STEP = 0.42;
const TRICK_MARGIN = 0.06;

/** In card widths: how far to the side the top card of a deep pile lies. */
const PILE_LEAN = 0.04;

/** In pixels: the least width of a card that has buttons, which must be read to choose among them. */
const LEAST_WITH_BUTTONS = { faces: 42, backs: 30 };
/** In pixels: how wide a zone's own buttons may stand where there is room, however narrow it is. */
const BUTTON_REACH = { small: 210, large: 280 };

/** On an upright phone, a longer hand is held in two lines. */
const LONGEST_NARROW_HAND = { plain: 10, captioned: 7 };

type Shape = Pick<Spot, "lines" | "perLine" | "form">;

/** A face-up hand at the side is read upright, like a dummy on a bridge table. */
function isRack(scene: Scene, zone: ZoneView, turn: Spot["turn"]): boolean {
  if (turn === 0 || roleOf(scene, zone) !== "hand" || !showsFaces(scene, zone)) return false;
  return !zone.label || isPlayedByViewer(scene, zone);
}

function shapeOf(scene: Scene, zone: ZoneView, turn: Spot["turn"]): Shape {
  const count = Math.max(1, capacityOf(scene, zone));
  const inLines = (lines: number, form: Spot["form"]) => ({
    lines,
    perLine: Math.ceil(count / lines),
    form,
  });
  if (zone.layout !== "spread") return { lines: 1, perLine: 1, form: "plain" };
  if (!showsFaces(scene, zone)) return inLines(1, "plain");
  if (isRack(scene, zone, turn)) {
    const perLine = Math.min(count, isNarrow(scene) ? 4 : 6);
    return {
      lines: Math.min(count, Math.ceil(count / perLine) + (isNarrow(scene) ? 2 : 1)),
      perLine,
      form: "rack",
    };
  }
  const played = roleOf(scene, zone) === "hand" && isPlayedByViewer(scene, zone);
  const held = LONGEST_NARROW_HAND[isCaptioned(zone) ? "captioned" : "plain"];
  const longest = !isNarrow(scene) ? 26 : played ? held : 15;
  const lines = Math.ceil(count / Math.max(longest, Math.sqrt(count * 3)));
  return inLines(lines, played && zone.owner === scene.view.seat ? "hand" : "plain");
}

/** The closest and the most comfortable distance between neighbours, in card widths. */
function steps(scene: Scene, zone: ZoneView, { perLine, form }: Shape): [number, number] {
  if (!showsFaces(scene, zone)) return [Math.min(0.12, 1.4 / perLine), Math.min(0.24, 4 / perLine)];
  if (form === "rack") return [0.46, 0.46];
  if (zone.owner === null && perLine <= 5) return [0.45, 1.07];
  return [INDEX_STRIP, perLine > 10 ? 0.52 : perLine > 6 ? 0.58 : 0.7];
}

/** A phone on its side has width to spare and no height, so captions go beside their cards. */
function isSideways(scene: Scene, zone: ZoneView): boolean {
  return isShort(scene) && !isNarrow(scene) && zone.layout !== "cascade";
}

/** Whether a pile is drawn too small to carry a count. */
function isSlight(scene: Scene, zone: ZoneView): boolean {
  const role = roleOf(scene, zone);
  return role === "pocket" || (role === "aside" && scene.view.player_layout === "ring");
}

function fanOf(scene: Scene, zone: ZoneView, turn: Spot["turn"]): Spot["fan"] {
  if (zone.groups.length > 0) return 0;
  if (zone.owner === null || roleOf(scene, zone) !== "hand") return 0;
  if (zone.visibility === "public" && showsFaces(scene, zone)) return 0;
  const facing = turn === 0 && edgeOf(scene.view, zone.owner) === "top" && showsFaces(scene, zone);
  return facing ? -1 : 1;
}

/** The length and the depth of the cards' box, in card widths, for all but a spread. */
function footprint(scene: Scene, spot: Spot): [number, number] {
  if (spot.zone.layout === "cascade") {
    return [1, CARD_RATIO + CASCADE_STEP * clamp(capacityOf(scene, spot.zone) - 1, 4, 9)];
  }
  if (spot.zone.fan > 1) return [1 + PILE_FAN * (spot.zone.fan - 1), CARD_RATIO];
  const reach = (axis: "x" | "y") =>
    2 * Math.max(0, ...spot.bearings.map((to) => Math.abs(to[axis]) + TRICK_MARGIN));
  return [1 + reach("x"), CARD_RATIO + reach("y")];
}

/** From one line of a spread to the next, in card widths. */
export function lineStep({ zone, form }: Spot): number {
  return (isCaptioned(zone) ? CAPTIONED_LINE_STEP : LINE_STEP)[form];
}

/** Room for a gap after every third card, so that the box keeps its size as the groups change. */
function gapsOf({ zone, perLine, cardWidth, looseStep }: Spot): number {
  if (zone.groups.length === 0) return 0;
  return Math.floor(perLine / 3) * Math.max(0, GROUP_STEP.clear * cardWidth - looseStep);
}

/** The cards as they usually lie, with room below for any buttons of the top one. */
function lying(scene: Scene, bare: Spot, step: number, slack: number): Block {
  const { zone, cardWidth, turn, lines, perLine } = bare;
  const [target] = surveyOf(scene, zone).targets;
  const { width: wide } = onScreen(bare);
  const cuts = target ? cutsOf(scene, zone, wide) : [];
  const clusters = cuts.map((cut) => clusterOf(target?.[1] ?? [], cut, wide));
  const cluster = slack === 1 ? clusters[0] : clusters.toSorted((a, b) => a.width - b.width)[0];
  const spot =
    target && cluster ? { ...bare, buttons: new Map([[target[0], cluster.buttons]]) } : bare;

  const [across, down] = footprint(scene, spot);
  const fanned = Math.abs(spot.fan) * cardWidth;
  const length =
    across * cardWidth + (perLine - 1) * step + slack * gapsOf(spot) + 2 * FAN_MARGIN * fanned;
  const depth = cardWidth * (down + (lines - 1) * lineStep(spot)) + FAN_DROP * fanned;
  const [width, height] = turn === 0 ? [length, depth] : [depth, length];
  const cards = piece(`zone:${zone.id}`, width, height, { kind: "zone", spot });

  // Playable cards rise out of a hand, and a pile grows upward.
  const rises =
    turn === 0 &&
    roleOf(scene, zone) === "hand" &&
    (isPlayedByViewer(scene, zone) || edgeOf(scene.view, zone.owner ?? 0) === "bottom");
  const raised = padded(cards, { height: height + (rises ? LIFT * cardWidth : 3) }, 0.5, 1);
  if (!cluster) return raised;
  const overhang = cluster.width - wide + 2 * PILE_LEAN * cardWidth;
  return padded(
    raised,
    { width: width + overhang, height: raised.height + cluster.height },
    0.5,
    0,
  );
}

function laidApart(scene: Scene, bare: Spot, least: number, slack: number): Block {
  const { width, height, ...laid } = tray(scene, bare, least, slack);
  const spot: Spot = { ...bare, ...laid, fan: 0, counted: false, signed: false };
  const cards = piece(`zone:${spot.zone.id}`, width, height, { kind: "zone", spot });
  // A ring's seats have their cards hard by their plates.
  const margin = scene.view.player_layout === "ring" ? 8 : 0;
  const raised = padded(cards, { height: height + (bare.zone.owner === null ? 3 : 6) }, 0.5, 1);
  return padded(raised, { width: width + margin, height: raised.height + margin / 2 }, 0.5, 0);
}

/** `slack` runs from 0, with spreads at their tightest and trays at their shortest, to 1. */
export function zoneBlock(
  scene: Scene,
  zone: ZoneView,
  givenWidth: number,
  facing: Spot["turn"],
  slack: number,
): Block {
  const least = LEAST_WITH_BUTTONS[showsFaces(scene, zone) ? "faces" : "backs"];
  const cardWidth = cardButtonCount(scene, zone) > 0 ? Math.max(givenWidth, least) : givenWidth;
  const shape = shapeOf(scene, zone, facing);
  const turn = shape.form === "rack" ? 0 : facing;
  const [tight, loose] = steps(scene, zone, shape);
  const single = shape.perLine === 1;
  const looseStep = single ? 0 : loose * cardWidth;
  const step = looseStep * slack + tight * cardWidth * (1 - slack);

  const caption = captionOf(scene, zone);
  const inFront = roleOf(scene, zone) === "front";
  const spot: Spot = {
    ...shape,
    zone,
    cardWidth,
    turn,
    looseStep,
    led: turn !== 0 || (isSideways(scene, zone) && caption !== ""),
    fan: single || shape.lines > 1 ? 0 : fanOf(scene, zone, turn),
    bearings: zone.layout === "trick" ? bearings(scene) : [],
    counted: caption !== "" || (zone.layout === "pile" && !isSlight(scene, zone)),
    outlined: caption !== "",
    signed: inFront && zone.layout === "spread" && isStaggered(scene),
    buttons: new Map(),
  };
  const cards = isLaidApart(scene, zone)
    ? laidApart(scene, spot, least, slack)
    : lying(scene, spot, step, slack);
  return captioned(scene, spot, cards, slack);
}

function captioned(scene: Scene, spot: Spot, cards: Block, slack: number): Block {
  const { zone, turn } = spot;
  const aside = turn === 0 && isSideways(scene, zone);
  const limit = aside ? 110 : Math.max(cards.width + 8, isSmall(scene) ? 68 : 130);
  const words = [
    label(scene, zone.id, captionOf(scene, zone), limit),
    badge(scene, `zone:${zone.id}`, zone.badge, limit),
  ];
  // A turned zone's slack is in its height, and says nothing of the width that there is.
  const reach =
    BUTTON_REACH[isSmall(scene) ? "small" : "large"] * (turn === 0 ? (1 + slack) / 2 : 0.5);
  const own = buttons(scene, zoneButtons(scene.view, zone.id), Math.max(cards.width, reach));
  if (aside) {
    const caption = column(words, 3, 1);
    if (scene.flattened) return row([caption, cards, own], 10);
    // The caption is level with the cards, whatever hangs below them.
    const height = cardButtonCount(scene, zone) > 0 ? onScreen(spot).height : cards.height;
    const level = caption === NOTHING ? caption : padded(caption, { height });
    const line = row([level, cards], 10, caption.height > height ? 0.5 : 0);
    const overhang = Math.max(0, own.width - cards.width) / 2;
    const under = own === NOTHING ? own : padded(own, { width: cards.width });
    return column([padded(line, { width: line.width + overhang }, 0), under], 6, 1);
  }
  const caption = flow(words, limit, 4);
  const above = turn !== 0 || zone.layout === "cascade" || isBroughtForward(scene, zone);
  const drop = above && own !== NOTHING ? padded(own, { height: own.height + 4 }, 0.5, 1) : own;
  return column(above ? [caption, cards, drop] : [cards, caption, own], above ? 2 : 6);
}

export function rowsOf(zones: readonly ZoneView[]): ZoneView[][] {
  const numbers = [...new Set(zones.map((zone) => zone.row))].sort((a, b) => a - b);
  return numbers.map((number) => zones.filter((zone) => zone.row === number));
}
