/** The shape of an arrow, and which card an arrow key leads to. */

import { distance, type Point } from "./geometry.ts";

/** A bowed shaft that widens to its head, as an SVG path, and the point halfway along it. */
export function arrowShape(from: Point, to: Point): { path: string; halfway: Point } {
  const length = Math.max(distance(from, to), 1);
  const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const bow = Math.min(length * 0.14, 44);
  const bend = { x: (from.x + to.x) / 2 + alongY * bow, y: (from.y + to.y) / 2 - alongX * bow };
  const reach = Math.max(distance(bend, to), 1);
  const [headX, headY] = [(to.x - bend.x) / reach, (to.y - bend.y) / reach];
  const head = Math.min(22, length * 0.5);
  const neck = { x: to.x - headX * head, y: to.y - headY * head };
  const beside = ({ x, y }: Point, by: number) =>
    `${(x - headY * by).toFixed(1)} ${(y + headX * by).toFixed(1)}`;
  const path = [
    `M${beside(from, 1.5)}Q${beside(bend, 3.5)} ${beside(neck, 5)}L${beside(neck, 13)}L${beside(to, 0)}`,
    `L${beside(neck, -13)}L${beside(neck, -5)}Q${beside(bend, -3.5)} ${beside(from, -1.5)}Z`,
  ].join("");
  return {
    path,
    halfway: { x: (from.x + 2 * bend.x + neck.x) / 4, y: (from.y + 2 * bend.y + neck.y) / 4 },
  };
}

/** The nearest in a direction. Straying sideways counts for more than going on. */
export function nearest<Item extends Point>(
  from: Point,
  way: Point,
  items: readonly Item[],
): Item | undefined {
  const cost = ({ x, y }: Point) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    return ahead > (way.y ? 16 : 1) ? ahead + aside * (way.y ? 0.5 : 6) : Infinity;
  };
  return items.filter((item) => cost(item) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
