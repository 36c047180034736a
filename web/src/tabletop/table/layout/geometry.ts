export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** A card's centre, its upright width, and its height in the heap. */
export interface Pose extends Point {
  readonly width: number;
  readonly z: number;
}

/** A card's height over its width. */
export const TALL = 88 / 63;

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(value, high));
export const middle = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function between(a: Point, b: Point): Box {
  const [width, height] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function outline({ x, y, width }: Pose, tapped = false): Box {
  const [across, down] = tapped ? [width * TALL, width] : [width, width * TALL];
  return { x: x - across / 2, y: y - down / 2, width: across, height: down };
}

/** A slice off one side of a box, and what is left beyond a gap. */
export function cut(
  box: Box,
  side: "left" | "right" | "top" | "bottom",
  size: number,
  gap = 0,
): [Box, Box] {
  const across = side === "left" || side === "right";
  const [start, length] = across ? (["x", "width"] as const) : (["y", "height"] as const);
  const rest = box[length] - size - gap;
  const leading = side === "left" || side === "top";
  return [
    { ...box, [start]: box[start] + (leading ? 0 : rest + gap), [length]: size },
    { ...box, [start]: box[start] + (leading ? size + gap : 0), [length]: rest },
  ];
}

/** Equal cells, row by row. */
export function grid(box: Box, columns: number, rows: number, gap = 0): Box[] {
  const width = (box.width - gap * (columns - 1)) / columns;
  const height = (box.height - gap * (rows - 1)) / rows;
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: box.x + (at % columns) * (width + gap),
    y: box.y + Math.floor(at / columns) * (height + gap),
    width,
    height,
  }));
}

export function boxStyle({ x, y, width, height }: Box) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
