/** A face for any card outside the French deck, made from whatever properties it has. */

import type { Face } from "../transport/messages.ts";
import { Pip } from "./french.tsx";
import { SUIT_OUTLINES } from "./suits.ts";

const COLOUR_HUES = new Map([
  ["red", 355],
  ["orange", 24],
  ["yellow", 44],
  ["green", 145],
  ["blue", 215],
  ["purple", 280],
]);

/** Cards of one suit share an ink: the colour that the suit names, or else one drawn from it. */
function ink(suit: string): string | undefined {
  if (!suit || SUIT_OUTLINES.has(suit)) return undefined;
  const drawn = [...suit].reduce((sum, letter) => (sum * 47 + letter.charCodeAt(0)) % 360, 0);
  return `hsl(${COLOUR_HUES.get(suit.toLowerCase()) ?? drawn} 72% 35%)`;
}

function titleSize(title: string): string {
  const longest = Math.max(...title.split(/\s+/).map((word) => word.length), title.length / 3, 1);
  return `${Math.max(12, Math.min(52, 108 / longest))}px`;
}

export function GeneratedFace({ face }: { face: Face }) {
  const { rank = "", suit = "", ...others } = face;
  const [first, ...rest] = Object.entries(others);
  const named = others.name ?? others.title;
  const title = named ?? (rank || suit || (first?.[1] ?? ""));
  const details = (named || rank || suit ? Object.entries(others) : rest).filter(
    ([property]) => property !== (others.name ? "name" : "title"),
  );
  const corner = rank || title;
  return (
    <span
      class="face face-generated"
      data-suit={suit}
      style={{ color: ink(suit || (others.color ?? "")) }}
      aria-hidden="true"
    >
      <span class="face-corner" data-long={corner.length > 2}>
        {corner}
      </span>
      <span class="face-body">
        <span class="face-title" style={{ fontSize: titleSize(title) }}>
          {title}
        </span>
        {SUIT_OUTLINES.has(suit) ? (
          <svg viewBox="-55 -55 110 110" aria-hidden="true">
            <Pip suit={suit} x={0} y={0} size={100} />
          </svg>
        ) : (
          suit !== title && <span class="face-suit">{suit}</span>
        )}
        {details.slice(0, 3).map(([property, value]) => (
          <span key={property} class="face-detail">
            {property === "text" ? value : `${property} ${value}`}
          </span>
        ))}
      </span>
    </span>
  );
}
