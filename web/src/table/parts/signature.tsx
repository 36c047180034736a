import type { Box } from "../layout/plan.ts";
import { HUES } from "./plate.tsx";
import "./signature.css";

/** A seat's name, in its colour, across the foot of cards that lie away from its plate. */
export function Signature({ seat, name, extent }: { seat: number; name: string; extent: Box }) {
  const [x, y] = [extent.x + extent.width / 2, extent.y + extent.height];
  return (
    <span
      class="signature"
      style={{ "--hue": HUES[seat], transform: `translate(${x}px, ${y}px) translate(-50%, -40%)` }}
      aria-hidden="true"
    >
      {name}
    </span>
  );
}
