/** The faces of the 52 French-suited cards, on a 240 by 336 sheet centred on the origin. */

import courts from "virtual:courts";
import { PIPS } from "./pips.ts";
import { SUIT_OUTLINES } from "./suits.ts";

const FIGURE = { x: -62, y: -120, width: 124, height: 240 };

export function isFrench(rank: string, suit: string): boolean {
  return (
    SUIT_OUTLINES.has(suit) && (rank === "A" || PIPS.has(rank) || courts.has(`${rank} ${suit}`))
  );
}

/** Fetched ahead, so that a court card is never blank on its first flight. */
export function preloadCourts(): void {
  for (const address of courts.values()) new Image().src = address;
}

export function Pip(props: { suit: string; x: number; y: number; size: number; down?: boolean }) {
  const { suit, x, y, size, down } = props;
  const scale = (down ? -size : size) / 100;
  return <path d={SUIT_OUTLINES.get(suit)} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

function Index({ rank, suit }: { rank: string; suit: string }) {
  const narrowed = rank === "10" ? { textLength: 50, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <>
      <text class="face-index" x={-89} y={-106} {...narrowed}>
        {rank}
      </text>
      <Pip suit={suit} x={-90} y={-70} size={46} />
    </>
  );
}

function Middle({ rank, suit }: { rank: string; suit: string }) {
  const pips = PIPS.get(rank);
  if (pips) {
    const size = pips.length > 8 ? 43 : 50;
    return pips.map(([x, y]) => (
      <Pip key={`${x} ${y}`} suit={suit} x={x * 36} y={y * 104} size={size} down={y > 0} />
    ));
  }
  if (rank === "A") {
    return (
      <>
        <circle class="face-ring" r={64} />
        <circle class="face-ring face-beads" r={57} />
        <Pip suit={suit} x={0} y={suit === "hearts" ? 4 : -2} size={84} />
      </>
    );
  }
  return (
    <>
      <image href={courts.get(`${rank} ${suit}`)} preserveAspectRatio="none" {...FIGURE} />
      <rect class="face-ring" rx={3} {...FIGURE} />
    </>
  );
}

export function FrenchFace({ rank, suit }: { rank: string; suit: string }) {
  return (
    <svg class="face" data-suit={suit} viewBox="-120 -168 240 336" aria-hidden="true">
      <Middle rank={rank} suit={suit} />
      <Index rank={rank} suit={suit} />
      <g transform="rotate(180)">
        <Index rank={rank} suit={suit} />
      </g>
    </svg>
  );
}
