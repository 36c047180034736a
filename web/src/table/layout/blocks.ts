/** Rectangles that know their size before they are placed, and ways to combine them. */

import type { Content, Piece } from "./plan.ts";

export interface Block {
  readonly width: number;
  readonly height: number;
  place(x: number, y: number): Piece[];
}

export const NOTHING: Block = { width: 0, height: 0, place: () => [] };

export function piece(id: string, width: number, height: number, content: Content): Block {
  return { width, height, place: (x, y) => [{ ...content, id, box: { x, y, width, height } }] };
}

/** The block within a larger one. `across` and `down` run from 0 (start) to 1 (end). */
export function padded(
  block: Block,
  least: { width?: number; height?: number },
  across = 0.5,
  down = 0.5,
): Block {
  const width = Math.max(block.width, least.width ?? 0);
  const height = Math.max(block.height, least.height ?? 0);
  const [dx, dy] = [(width - block.width) * across, (height - block.height) * down];
  return { width, height, place: (x, y) => block.place(x + dx, y + dy) };
}

function stack(all: readonly Block[], gap: number, align: number, sideways: boolean): Block {
  const blocks = all.filter((block) => block !== NOTHING);
  if (blocks.length === 0) return NOTHING;
  const along = (block: Block) => (sideways ? block.width : block.height);
  const across = (block: Block) => (sideways ? block.height : block.width);
  const length = blocks.reduce((sum, block) => sum + along(block) + gap, -gap);
  const thickness = Math.max(...blocks.map(across));
  return {
    width: sideways ? length : thickness,
    height: sideways ? thickness : length,
    place(x, y) {
      let next = 0;
      return blocks.flatMap((block) => {
        const [at, inset] = [next, (thickness - across(block)) * align];
        next += along(block) + gap;
        return sideways ? block.place(x + at, y + inset) : block.place(x + inset, y + at);
      });
    },
  };
}

export function row(blocks: readonly Block[], gap: number, align = 0.5): Block {
  return stack(blocks, gap, align, true);
}

export function column(blocks: readonly Block[], gap: number, align = 0.5): Block {
  return stack(blocks, gap, align, false);
}

/** The block, with others at its sides where they do not push it off centre if there is room. */
export function flanked(
  left: Block,
  block: Block,
  right: Block,
  gap: number,
  limit: number,
): Block {
  const [narrower, wider] = [left.width, right.width].sort((a, b) => a - b) as [number, number];
  if (wider === 0) return block;
  const room = limit - block.width - wider - 2 * gap;
  if (room <= 0) return row([left, block, right], gap);
  const width = clamp(room, narrower, wider);
  return row([padded(left, { width }, 1), block, padded(right, { width }, 0)], gap);
}

/** Centred lines, wrapped like words. */
export function flow(blocks: readonly Block[], limit: number, gap: number): Block {
  const lines: Block[][] = [];
  let used = Infinity;
  for (const block of blocks.filter((block) => block !== NOTHING)) {
    if (used + block.width > limit) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(block);
    used += block.width + gap;
  }
  return column(
    lines.map((line) => row(line, gap)),
    Math.min(gap, 6),
  );
}

/** As `flow`, with lines no longer than they need be, so that the last is not left short. */
export function evenFlow(blocks: readonly Block[], limit: number, gap: number): Block {
  const greedy = flow(blocks, limit, gap);
  if (blocks.length < 3) return greedy;
  const within = (spare: number) => flow(blocks, limit - spare, gap);
  return within(greatest(0, limit, (spare) => within(spare).height <= greedy.height));
}

/** The greatest value from `low` to `high` that passes the test, or else `low`. */
export function greatest(low: number, high: number, passes: (value: number) => boolean): number {
  if (passes(high)) return high;
  if (!passes(low)) return low;
  let [good, bad] = [low, high];
  for (let halving = 0; halving < 5; halving++) {
    const middle = (good + bad) / 2;
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/**
 * The block built with the most slack, from 0 to 1, that keeps its length within the limit. Lengths
 * grow nearly in step with slack, so one guess is usually enough.
 */
export function loosest<T>(
  build: (slack: number) => T,
  length: (built: T) => number,
  limit: number,
): T {
  const loose = build(1);
  if (length(loose) <= limit) return loose;
  const tight = build(0);
  if (length(tight) >= limit) return tight;
  const guess = (limit - 0.01 - length(tight)) / (length(loose) - length(tight));
  const guessed = build(guess);
  if (length(guessed) <= limit) return guessed;
  return build(greatest(0, guess, (slack) => length(build(slack)) <= limit));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
