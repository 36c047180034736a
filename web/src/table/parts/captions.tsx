import type { Caption } from "../layout/poses.ts";
import { Words } from "./words.tsx";
import "./captions.css";

/** The labels of a zone's groups, each on a band across the foot of its cards. */
export function Captions({ zone, captions }: { zone: string; captions: readonly Caption[] }) {
  return captions.map(({ group, pose, width, height }) => (
    <span
      key={`${group.cards.join()} ${pose.y}`}
      class="badge caption"
      data-zone={zone}
      data-color={group.color}
      style={{
        transform: `translate(${pose.x}px, ${pose.y}px) translate(-50%, -50%) rotate(${pose.angle}deg)`,
        minWidth: `${width}px`,
        fontSize: `${Math.min(14, height - 4)}px`,
        lineHeight: `${height}px`,
      }}
    >
      <Words text={group.label} />
    </span>
  ));
}
