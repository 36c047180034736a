/** Blocks for chips and discs. A seat's discs lie on its plate and take no room. */

import type { Marker } from "../../transport/messages.ts";
import { type Block, flow, piece } from "./blocks.ts";
import { isSmall, type Scene } from "./plan.ts";

/** Sizes are those of `markers.css`. */
const TYPE = { small: 13, large: 16 };
const HEIGHT = { small: 22, large: 28 };
const PADDING = 15;

export function markerText({ label, chips }: Marker): string {
  return [label, chips].filter((part) => part !== null && part !== "").join(" ");
}

export function markerHeight(scene: Scene): number {
  return HEIGHT[isSmall(scene) ? "small" : "large"];
}

/** In a ring, chips come and go without moving anything, unless a trick needs their room. */
export function keepsRoomForChips({ view }: Scene): boolean {
  return view.player_layout === "ring" && !view.zones.some((zone) => zone.layout === "trick");
}

/** The chips of a seat, or with null all the markers in the middle. */
export function markers(scene: Scene, seat: number | null, limit: number): Block {
  const height = markerHeight(scene);
  const size = TYPE[isSmall(scene) ? "small" : "large"];
  const blocks = scene.view.markers
    .filter((marker) => marker.seat === seat && (seat === null || marker.chips !== null))
    .map((marker, at) => {
      const words = marker.chips === null ? 0 : scene.measure(markerText(marker), size) + PADDING;
      const width = Math.ceil(height + words);
      return piece(`marker:${seat}:${at}`, width, height, { kind: "marker", marker });
    });
  return flow(blocks, limit, 4);
}
