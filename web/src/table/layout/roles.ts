/**
 * What part each zone plays in the picture, judged by its layout, label and visibility alone.
 *
 * A zone with no label is bare: it is drawn only while it has something to show. So that the seats
 * keep still as such zones come and go, a seat's bare zones stay out of its rows. Its hidden piles
 * lie in a pocket by its plate, and the others in front of it, in the middle of the table.
 */

import type { ZoneView } from "../../transport/messages.ts";
import { cardButtonCount, isLaidApart } from "./card-buttons.ts";
import type { Scene } from "./plan.ts";
import { seating } from "./seating.ts";

export type Role = "hand" | "row" | "pocket" | "front" | "table" | "aside";

export function capacityOf(scene: Scene, zone: ZoneView): number {
  return Math.max(scene.capacity.get(zone.id) ?? 0, zone.count);
}

function isHiddenPile(zone: ZoneView): boolean {
  return zone.layout === "pile" && zone.visibility === "hidden";
}

function handAmong(scene: Scene, zones: readonly ZoneView[]): ZoneView | undefined {
  const isHeld = (zone: ZoneView) => Number(zone.ordered || zone.visibility === "owner");
  return zones
    .filter((zone) => zone.layout === "spread")
    .sort((a, b) => isHeld(b) - isHeld(a) || capacityOf(scene, b) - capacityOf(scene, a))[0];
}

/**
 * What is left of the pack makes way for a trick, from its first card until the next deal. With no
 * label, it makes way for a fanned pile too, or for a named spread that comes after it, and in a
 * ring it is always aside. So is a named pile that is read during the tricks, such as a card for
 * trumps.
 */
function isInTheWay(scene: Scene, zone: ZoneView): boolean {
  if (zone.layout !== "pile" || isTarget(scene, zone) || isLaidApart(scene, zone)) return false;
  const { zones, player_layout } = scene.view;
  const isPlayedTo = (other: ZoneView) => other.fan > 0 && other.position === zone.position;
  if (!zone.label && !zone.fan && zones.some(isPlayedTo)) return true;
  const trick = zones.find((other) => other.layout === "trick" && other.position === zone.position);
  if (!isHiddenPile(zone)) return trick !== undefined && zone.label !== "";
  if (player_layout === "ring" && !zone.label) return true;
  const isLaidOut = (other: ZoneView) =>
    other.owner === null && other.layout === "spread" && other.label !== "";
  const later = zones
    .slice(zones.indexOf(zone))
    .filter((other) => other.position === zone.position);
  if (!zone.label && later.some(isLaidOut)) return true;
  const isInPlay = (other: ZoneView) =>
    scene.holdings.has(other.id) &&
    (other === trick || (other.owner !== null && roleAtSeat(scene, other) === "pocket"));
  return trick !== undefined && zones.some(isInPlay);
}

function judge(scene: Scene, zone: ZoneView): Role {
  if (zone.owner === null) return isInTheWay(scene, zone) ? "aside" : "table";
  if (isBroughtForward(scene, zone)) return "front";
  const role = roleAtSeat(scene, zone);
  return role === "pocket" && isLaidApart(scene, zone) ? "row" : role;
}

/** Whether a zone has left its seat for the middle, where its cards' buttons have more room. */
export function isBroughtForward(scene: Scene, zone: ZoneView): boolean {
  if (!scene.forward || zone.owner === null || cardButtonCount(scene, zone) === 0) return false;
  const { bottom } = seating(scene.view);
  return bottom.length > 1 || zone.owner !== bottom[0];
}

function roleAtSeat(scene: Scene, zone: ZoneView): Role {
  const zones = scene.view.zones.filter((other) => other.owner === zone.owner);
  const hand = handAmong(scene, zones);
  if (zone === hand) return "hand";
  if (!hand && zone === zones[0]) return "row";
  // Beside a hand, a pile would push it off centre.
  if (isHiddenPile(zone) && (!zone.label || zone.row === hand?.row)) return "pocket";
  return zone.label || zone.layout === "cascade" ? "row" : "front";
}

const judged = new WeakMap<Scene, ReadonlyMap<string, Role>>();

export function roleOf(scene: Scene, zone: ZoneView): Role {
  let roles = judged.get(scene);
  if (!roles) {
    roles = new Map(scene.view.zones.map((each) => [each.id, judge(scene, each)]));
    judged.set(scene, roles);
  }
  return roles.get(zone.id) ?? "table";
}

/** Whether an offer is taken on the zone, which must then be seen even if it is empty. */
function isTarget(scene: Scene, zone: ZoneView): boolean {
  return scene.view.offers.some(
    (offer) => offer.zone === zone.id || offer.groups?.some((to) => to.destination === zone.id),
  );
}

/** Whether a zone in the middle takes room. An empty column keeps its place among the others. */
export function isPresent(scene: Scene, zone: ZoneView): boolean {
  if (zone.label || zone.badge || zone.layout === "cascade") return true;
  return scene.holdings.has(zone.id) || isTarget(scene, zone);
}

export function isPlayedByViewer({ view }: Scene, { owner }: ZoneView): boolean {
  return owner !== null && (owner === view.seat || view.seats[owner]?.controller === view.seat);
}

export function showsFaces(scene: Scene, zone: ZoneView): boolean {
  if (zone.visibility === "owner" && zone.owner === scene.view.seat) return true;
  const held = scene.holdings.get(zone.id);
  if (held && zone.owner !== null) return held === "faces";
  return held === "faces" || zone.visibility === "public";
}

/** A seat's one hand goes by the name on its plate. */
export function captionOf(scene: Scene, zone: ZoneView): string {
  if (isBroughtForward(scene, zone)) {
    return [scene.names[zone.owner ?? 0], zone.label].filter(Boolean).join(": ");
  }
  if (roleOf(scene, zone) !== "hand") return zone.label;
  const rivals = scene.view.zones.filter(
    (other) => other.owner === zone.owner && other.layout === "spread" && other.label,
  );
  return rivals.length > 1 ? zone.label : "";
}
