/** Outlines of land and water across a picture 100 wide, as SVG path data. */

import { type Dice, times } from "./dice.ts";
import type { Terrain } from "./palettes.ts";

/** `near` runs from 0 at the horizon to 1 at the viewer's feet. */
type Ridge = (dice: Dice, y: number, near: number) => string;

const FLOOR = "V121H-20Z";

const dunes: Ridge = (dice, y) => {
  const [swell, middle] = [dice(4, 9) * (dice(0, 1) < 0.5 ? 1 : -1), dice(35, 65)];
  return `M-5 ${y}Q${middle / 2} ${y - swell} ${middle} ${y}T125 ${y + dice(-4, 2)}${FLOOR}`;
};

const sea: Ridge = (dice, y, near) => {
  const width = 7 + 17 * near;
  const wave = () => {
    const crest = width * dice(0.2, 0.34);
    const rise = `c${width * 0.4} 0 ${width * 0.45} ${-crest} ${width * 0.8} ${-crest}`;
    return `${rise}q${-width * 0.22} ${crest * 0.8} ${width * 0.2} ${crest}`;
  };
  return `M${-dice(0, width)} ${y + 3}${times(Math.ceil(100 / width) + 1, wave)}${FLOOR}`;
};

const peaks: Ridge = (dice, y, near) => {
  let path = `M-15 ${y}`;
  for (let x = dice(-15, -5); x < 105; ) {
    const [width, height] = [dice(18, 32), dice(7, 22) * (1 - 0.6 * near)];
    path += `L${x + width * 0.25} ${y - height * dice(0.4, 0.7)}l2 1`;
    path += `L${x + width * 0.5} ${y - height}L${x + width * 0.72} ${y - height * 0.3}l2 -1`;
    x += width;
    path += `L${x} ${y + dice(0, 4)}`;
  }
  return path + FLOOR;
};

const forest: Ridge = (dice, y, near) => {
  const count = Math.round(15 - 9 * near);
  const fir = (at: number) => {
    const x = ((at + dice(0, 1)) * 100) / count;
    // Trees are tall at the sides and low in the middle, to frame the subject.
    const size = dice(0.8, 1.2) * (1 + (near + 0.3) * (Math.abs(x - 50) / 30) ** 2);
    const tier = (side: number) => `l${side * 1.7 * size} ${-side * 3 * size}h${-size * side}`;
    const [up, down] = [`${tier(1)}${tier(1)}`, `h${-size}l${1.7 * size} ${3 * size}`];
    const tip = `l${1.4 * size} ${-3.6 * size}l${1.4 * size} ${3.6 * size}`;
    return `M${x - 2.8 * size} ${y + 4}${up}${tip}${down}${down}Z`;
  };
  return `M-5 ${y + 3}Q50 ${y - 2} 105 ${y + 3}${FLOOR}${times(count, fir)}`;
};

const marsh: Ridge = (dice, y, near) => {
  const snag = () => {
    const x = 50 + dice(22, 50) * (dice(0, 1) < 0.5 ? 1 : -1);
    const [height, lean] = [dice(14, 26) * (1 + near), dice(-4, 4)];
    const bough = (at: number) => {
      const [up, side] = [0.35 + 0.15 * at, at % 2 ? 1 : -1];
      const from = `M${x + lean * up} ${y + 6 - height * up}`;
      return `${from}q${side * 5} -1 ${side * 6} -8q${-side * 2} 5 ${-side * 6} 6.4Z`;
    };
    return `M${x - 1.2} ${y + 6}L${x + lean} ${y + 6 - height}L${x + 1.2} ${y + 6}Z${times(3, bough)}`;
  };
  return dunes(dice, y + 2, near) + times(2, snag);
};

export const RIDGES: Readonly<Record<Terrain, Ridge>> = { dunes, sea, marsh, peaks, forest };
