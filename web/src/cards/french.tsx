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

interface Marking {
  readonly suit: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly down?: boolean;
  /** Its class, where a style sheet may move or hide it. */
  readonly part?: string;
}

function Pip({ suit, x, y, size, down, part }: Marking) {
  const scale = (down ? -size : size) / 100;
  return (
    <path
      class={part}
      d={SUIT_OUTLINES.get(suit)}
      transform={`translate(${x} ${y}) scale(${scale})`}
    />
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
      <rect class="face-ring face-frame" rx={3} {...FIGURE} />
    </>
  );
}

/** The style sheet draws the rank: it is part of the picture, and the card has a spoken name. */
export function FrenchFace({ rank, suit }: { rank: string; suit: string }) {
  return (
    <span class="face face-french" data-suit={suit} data-rank={rank} aria-hidden="true">
      <svg viewBox="-120 -168 240 336" aria-hidden="true">
        <g class="face-middle">
          <Middle rank={rank} suit={suit} />
        </g>
        <Pip suit={suit} x={-90} y={-68} size={48} part="face-head" />
        <Pip suit={suit} x={90} y={68} size={48} part="face-foot" down />
        <Pip suit={suit} x={88} y={-134} size={46} part="face-shoulder" />
      </svg>
    </span>
  );
}
