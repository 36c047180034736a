/** The buttons below single cards: which cards have them, and the shapes that they can take. */

import type { OfferView, ZoneView } from "../../transport/messages.ts";
import { isCardButton } from "../offers.ts";
import { displayOrder } from "../sorting.ts";
import { cardButtonSize, cardButtonWidths } from "./lettering.ts";
import { type CardButton, isShort, onScreen, type Point, type Scene, type Spot } from "./plan.ts";

export const CARD_BUTTON_GAP = 4;
/** From a card's foot to its buttons. It clears a pile's count and a zone's outline. */
export const CARD_BUTTON_DROP = 6;

/** All the buttons of a zone have one size, and at most so many stand `abreast`. */
export interface Cut {
  readonly width: number;
  readonly height: number;
  readonly abreast: number;
}

/** One card's buttons, measured from the middle of the card's foot. */
export interface Cluster {
  readonly width: number;
  readonly height: number;
  readonly buttons: readonly CardButton[];
}

/** The offers that get a button, by card key. */
type Targets = ReadonlyMap<string, readonly OfferView[]>;

interface Survey {
  readonly targets: Targets;
  /** The zone's keys, in the order shown. */
  readonly keys: readonly string[];
  /** The size of a button whose label takes at most one line, two or three. */
  readonly sizes: readonly { readonly width: number; readonly height: number }[];
}

const NONE: Survey = { targets: new Map(), keys: [], sizes: [] };
const surveyed = new WeakMap<Scene, ReadonlyMap<string, Survey>>();

function survey(scene: Scene, zone: ZoneView): Survey {
  const keys = new Set(zone.cards.map((card) => card.key));
  const targets = new Map<string, OfferView[]>();
  for (const offer of scene.view.offers.filter(isCardButton)) {
    for (const key of offer.cards?.filter((key) => keys.has(key)) ?? []) {
      targets.set(key, [...(targets.get(key) ?? []), offer]);
    }
  }
  if (targets.size === 0 || scene.roomless?.includes(zone.id)) return NONE;
  const labels = [...new Set([...targets.values()].flat().map((offer) => offer.label))];
  return {
    targets,
    keys: displayOrder(zone, zone.cards).map((card) => card.key ?? ""),
    sizes: cardButtonWidths(scene, labels).map((width) => cardButtonSize(scene, labels, width)),
  };
}

export function surveyOf(scene: Scene, zone: ZoneView): Survey {
  let zones = surveyed.get(scene);
  if (!zones) {
    zones = new Map(scene.view.zones.map((each) => [each.id, survey(scene, each)]));
    surveyed.set(scene, zones);
  }
  return zones.get(zone.id) ?? NONE;
}

export function cardButtonCount(scene: Scene, zone: ZoneView): number {
  return [...surveyOf(scene, zone).targets.values()].flat().length;
}

/** Whether the cards must be laid apart. A pile's or a column's top card is clear already. */
export function isLaidApart(scene: Scene, zone: ZoneView): boolean {
  const { targets, keys } = surveyOf(scene, zone);
  const stacked = zone.layout === "cascade" || (zone.layout === "pile" && zone.fan <= 1);
  return targets.size > (stacked && targets.has(keys.at(-1) ?? "") ? 1 : 0);
}

/** The ways to cut a zone's buttons, for cards so wide on the screen. The first looks best. */
export function cutsOf(scene: Scene, zone: ZoneView, cardWidth: number): [Cut, ...Cut[]] {
  const { targets, sizes } = surveyOf(scene, zone);
  const most = Math.max(1, ...[...targets.values()].map((offers) => offers.length));
  const [unbroken = { width: 0, height: 0 }, broken = unbroken] = sizes;
  const usual = unbroken.width <= 1.25 * cardWidth ? unbroken : broken;
  const fitting = Math.floor((cardWidth + CARD_BUTTON_GAP) / (usual.width + CARD_BUTTON_GAP));
  const rows = Math.ceil(most / Math.max(fitting, isShort(scene) ? most : Math.ceil(most / 2)));
  const best = { ...usual, abreast: Math.ceil(most / rows) };
  const counts = [...new Set([1, Math.ceil(most / 2), most])];
  return [best, ...sizes.flatMap((size) => counts.map((abreast) => ({ ...size, abreast })))];
}

/** Buttons wrap in centred rows, and grow until together they are as wide as their card. */
export function clusterOf(offers: readonly OfferView[], cut: Cut, cardWidth: number): Cluster {
  const abreast = Math.min(cut.abreast, offers.length);
  const stride = Math.max(cut.width + CARD_BUTTON_GAP, (cardWidth + CARD_BUTTON_GAP) / abreast);
  const buttons = offers.map((offer, at) => {
    const row = Math.floor(at / abreast);
    const inRow = Math.min(abreast, offers.length - row * abreast);
    const x = ((at % abreast) - inRow / 2) * stride + CARD_BUTTON_GAP / 2;
    const y = CARD_BUTTON_DROP + row * (cut.height + CARD_BUTTON_GAP);
    return { offer, box: { x, y, width: stride - CARD_BUTTON_GAP, height: cut.height } };
  });
  const height = (buttons.at(-1)?.box.y ?? 0) + cut.height;
  return { width: abreast * stride - CARD_BUTTON_GAP, height, buttons };
}

/** The buttons of the card that lies at `centre`, where they are on the table. */
export function buttonsBelow(spot: Spot, key: string | null, centre: Point): CardButton[] {
  const foot = centre.y + onScreen(spot).height / 2;
  return (spot.buttons.get(key ?? "") ?? []).map(({ offer, box }) => ({
    offer,
    box: { ...box, x: centre.x + box.x, y: foot + box.y },
  }));
}
