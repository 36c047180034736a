/** A face for a card with a color, a number, and a shape that tells the color without it. */

import type { Face } from "../transport/messages.ts";

/** Each fills a box from -50 to 50, with room for a digit at the origin. */
export const SHAPES: ReadonlyMap<string, string> = new Map([
  ["circle", "M0-46a46 46 0 1 0 0 92a46 46 0 1 0 0-92Z"],
  ["square", "M-39-39h78v78h-78Z"],
  ["triangle", "M0-56 50 33h-100Z"],
  ["star", "M0-53 19-26 50-16 30 10 31 43 0 32-31 43-30 10-50-16-19-26Z"],
]);
const COLORS = new Set(["red", "yellow", "blue", "green"]);

export function isNumbered({ color = "", number = "", shape = "", ...others }: Face): boolean {
  const plain = Object.keys(others).length === 0;
  return plain && COLORS.has(color) && SHAPES.has(shape) && /^\d$/.test(number);
}

export function NumberedFace({ face: { color, number, shape = "" } }: { face: Face }) {
  const outline = SHAPES.get(shape);
  const corner = (
    <>
      <text x="21" y="36" font-size="30">
        {number}
      </text>
      {/[69]/.test(number ?? "") && <path d="M14 39h14v2.5h-14Z" />}
      <path d={outline} transform="translate(21 53) scale(.17)" />
    </>
  );
  return (
    <svg class="face face-numbered" data-color={color} viewBox="0 0 120 168" aria-hidden="true">
      <rect class="face-field" x="5" y="5" width="110" height="158" rx="6" />
      <path class="face-sheen" d="M115 30V108L5 138V60Z" />
      <g class="face-index">{corner}</g>
      <g class="face-index" transform="rotate(180 60 84)">
        {corner}
      </g>
      <path class="face-emblem" d={outline} transform="translate(60 86) scale(.68)" />
      <text class="face-number" x="60" y="100" font-size="40">
        {number}
      </text>
    </svg>
  );
}
