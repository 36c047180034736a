/** Where a number card's pips go: x is -1, 0 or 1 across, and y runs from -1 (top) to 1. */

type Pip = readonly [x: number, y: number];

function pairs(...heights: number[]): Pip[] {
  return heights.flatMap((y): Pip[] => [
    [-1, y],
    [1, y],
  ]);
}

function middle(...heights: number[]): Pip[] {
  return heights.map((y) => [0, y]);
}

const SIX = pairs(-1, 0, 1);
const EIGHT = pairs(-1, -1 / 3, 1 / 3, 1);

export const PIPS: ReadonlyMap<string, readonly Pip[]> = new Map([
  ["2", middle(-1, 1)],
  ["3", middle(-1, 0, 1)],
  ["4", pairs(-1, 1)],
  ["5", [...pairs(-1, 1), ...middle(0)]],
  ["6", SIX],
  ["7", [...SIX, ...middle(-0.5)]],
  ["8", [...SIX, ...middle(-0.5, 0.5)]],
  ["9", [...EIGHT, ...middle(0)]],
  ["10", [...EIGHT, ...middle(-2 / 3, 2 / 3)]],
]);
