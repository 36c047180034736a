/** When the seats' spreads leave their places in front of them. */

import type { ZoneView } from "../../transport/messages.ts";
import { isNarrow, type Scene } from "./plan.ts";
import { roleOf } from "./roles.ts";
import { edgeOf } from "./seating.ts";

/** An upright phone has no width for a spread in the centre and one before each side seat. */
export function isStaggered(scene: Scene): boolean {
  const spreads = scene.view.zones.filter((zone) => zone.layout === "spread");
  const isCentral = (zone: ZoneView) =>
    zone.owner === null && zone.position === "center" && zone.label !== "";
  const isAtSide = (zone: ZoneView) =>
    roleOf(scene, zone) === "front" && edgeOf(scene.view, zone.owner ?? 0) === "left";
  return isNarrow(scene) && spreads.some(isCentral) && spreads.some(isAtSide);
}
