/** Shares the room between the seats: the table's cards, its pinned panels and the decisions. */

import type { OfferView } from "../../transport/messages.ts";
import { confirmable } from "../selection.ts";
import { type Block, clamp, column, flow, NOTHING } from "./blocks.ts";
import { again, button, confirm, verdict } from "./lettering.ts";
import { type Middle, middle } from "./middle.ts";
import { type Attempt, type Box, gapOf, isShort, type Point, type Scene } from "./plan.ts";
import { panelSheet, type Squeeze, valueGrid } from "./sheets.ts";

/** The decisions stand below the cards if they can, and otherwise beside them. */
type Way = readonly [side: "below" | "beside", squeeze: Squeeze];

const WAYS: readonly Way[] = [
  ["below", "roomy"],
  ["below", "snug"],
  ["beside", "roomy"],
  ["beside", "snug"],
  ["below", "folded"],
];

/** In a wider area, panels stand at the left, clear of a trick or a grid in the centre. */
const WIDE_AREA = 480;
const LEAST_BESIDE = 100;
const CLEARANCE = 180;
const PANEL_SHARE = 0.28;
const USUAL_PANEL_HEIGHT = 220;

export function decisions(
  scene: Scene,
  offers: readonly OfferView[],
  limit: number,
  how: Squeeze,
): Block {
  const { view, ending } = scene;
  const grids = view.offers
    .filter((offer) => offer.values)
    .map((offer) => valueGrid(scene, offer, limit, how));
  const buttons = [
    ...confirmable(view).map((offer) => confirm(scene, offer, limit)),
    ...offers.map((offer) => button(scene, offer, limit)),
  ];
  const result = ending
    ? [
        verdict(scene, ending.verdict, limit),
        ending.again ? again(scene, ending.again, limit) : NOTHING,
      ]
    : [];
  const parts = [flow(result, limit, 12), flow(grids, limit, 8), flow(buttons, limit, 8)];
  return isShort(scene) && how !== "roomy" ? flow(parts, limit, 8) : column(parts, 8);
}

function panels(scene: Scene, limit: number, most: number): Block {
  const pinned = scene.view.panels.filter((panel) => panel.pinned);
  return column(
    pinned.map((panel) => panelSheet(scene, panel, limit, (most + 6) / pinned.length - 6)),
    6,
  );
}

interface Brief {
  readonly cardWidth: number;
  /** The buttons that stand with the decisions; null if those have a place elsewhere. */
  readonly offers: readonly OfferView[] | null;
  readonly area: Box;
  /** Where the cards lie when nothing is in their way. */
  readonly focus: Point;
}

function attempt(
  scene: Scene,
  brief: Brief,
  cardsWithin: (width: number) => Middle,
  [side, squeeze]: Way,
): Attempt {
  const { offers, area, focus } = brief;
  const gap = gapOf(scene) * 1.5;
  const spaced = (length: number) => length && length + gap;
  const wide = area.width > WIDE_AREA;
  const aside = wide ? panels(scene, area.width * PANEL_SHARE, area.height) : NOTHING;
  const [x, width] = [area.x + spaced(aside.width), area.width - spaced(aside.width)];

  const beside = side === "beside";
  const tightest = beside ? spaced(cardsWithin(0).width) : 0;
  const choices = offers ? decisions(scene, offers, width - tightest, squeeze) : NOTHING;
  const cardRoom = beside ? width - spaced(choices.width) : width;
  const cards = cardsWithin(cardRoom);
  const bodyWidth = beside
    ? spaced(cards.width) + choices.width
    : Math.max(cards.width, choices.width);
  const bodyHeight = beside
    ? Math.max(cards.height, choices.height)
    : cards.height + choices.height + (cards.height && choices.height && gap);
  const above = wide ? NOTHING : panels(scene, width, area.height - spaced(bodyHeight));
  const fits =
    (!beside || width - tightest >= LEAST_BESIDE) &&
    bodyWidth <= width + 0.5 &&
    Math.max(aside.height, above.height + (above.height && bodyHeight && gap) + bodyHeight) <=
      area.height + 0.5;

  const place = () => {
    const left = clamp(focus.x - bodyWidth / 2, x, x + width - bodyWidth);
    const top = area.y + spaced(above.height);
    const bottom = area.y + area.height;
    const lift = clamp(bottom - top - bodyHeight, 0, gap);
    const cardArea = beside
      ? { x: left, y: top, width: cards.width, height: bottom - top }
      : { x, y: top, width, height: bottom - top - lift - spaced(choices.height) };
    const slack = area.height - Math.max(aside.height, USUAL_PANEL_HEIGHT);
    return [
      ...above.place(focus.x - above.width / 2, area.y),
      ...aside.place(
        Math.max(area.x, Math.min(left, focus.x - CLEARANCE) - spaced(aside.width)),
        area.y + Math.max(0, slack / 2),
      ),
      ...cards.place(cardArea, focus),
      ...(beside
        ? choices.place(left + spaced(cards.width), (top + bottom - choices.height - lift) / 2)
        : choices.place(left + (bodyWidth - choices.width) / 2, bottom - choices.height)),
    ];
  };
  return { fits, place };
}

export function centre(scene: Scene, brief: Brief): Attempt {
  const built = new Map<number, Middle>();
  const cardsWithin = (width: number) => {
    const cards = built.get(width) ?? middle(scene, brief.cardWidth, width);
    built.set(width, cards);
    return cards;
  };
  const hasGrid = brief.offers !== null && scene.view.offers.some((offer) => offer.values);
  let tried: Attempt = { fits: false, place: () => [] };
  for (const way of WAYS.filter(([, squeeze]) => hasGrid || squeeze === "roomy")) {
    tried = attempt(scene, brief, cardsWithin, way);
    if (tried.fits) break;
  }
  return tried;
}
