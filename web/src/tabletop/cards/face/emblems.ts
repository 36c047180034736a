/** What stands for a spell, and for a permanent that is no creature. */

import { beast } from "./beasts.ts";
import { pick, times } from "./dice.ts";
import { disc, mirrored, type Subject, shape, turned } from "./shapes.ts";

/** A cut stone afloat in rings, with shards beside it. */
const stone: Subject = (dice, { dark, middle, light, shine }) => {
  const [width, top, bottom, belt] = [dice(7, 13), dice(-23, -16), dice(15, 22), dice(-8, 4)];
  const shard = (at: number) => {
    const [x, y] = [18 + 7 * at, dice(-10, 8)];
    return shape(light, `M${x} ${y - 5 + at}l2 ${5 - at}l-2 ${5 - at}l-2 ${at - 5}`);
  };
  const tilt = `transform='rotate(${dice(-28, 28)})' fill='none' stroke='${shine}' stroke-width='.9'`;
  const inner = width * 0.4;
  return [
    `<path ${tilt} d='M-23 0A23 6 0 0 1 23 0'/>`,
    mirrored(times(2, shard)),
    shape(dark, `M0 ${top}L${-width} ${belt}L0 ${bottom}L${width} ${belt}`),
    shape(middle, `M0 ${top}L${width} ${belt}L0 ${bottom}L${-inner} ${belt + 3}`),
    shape(light, `M0 ${top}L${width} ${belt}L${inner} ${belt + 3}H${-inner}`),
    shape(shine, `M0 ${top}L${inner} ${belt + 3}H${-inner}`),
    `<path ${tilt} d='M-23 0A23 6 0 0 0 23 0'/>`,
  ].join("");
};

/** A burst of rays or curling flames in a dotted ring. */
const burst: Subject = (dice, { dark, middle, light, shine }) => {
  const arms = pick(dice, [5, 6, 7, 8, 10, 12]);
  const curl = pick(dice, [0, 0, dice(5, 11), -dice(5, 11)]);
  const whorl = (fill: string, reach: number, turn: number) => {
    const girth = (reach * 1.9) / arms;
    const arm = `M0 0Q${curl - girth} ${-reach / 2} 0 ${-reach}Q${curl + girth} ${-reach / 2} 0 0`;
    return times(arms, (at) => turned((360 * (at + turn)) / arms, shape(fill, arm)));
  };
  const ring = `fill='none' stroke='${shine}' stroke-linecap='round'`;
  return [
    `<circle r='${dice(15, 19)}' ${ring} stroke-width='.5'/>`,
    `<circle r='22' ${ring} stroke-dasharray='0 ${pick(dice, [2.3, 3.45, 6.9])}'/>`,
    whorl(dark, 25, 0),
    whorl(middle, dice(17, 21), 0.5),
    whorl(light, dice(11, 15), 0),
    `<circle r='${dice(2.2, 3.8)}' fill='${shine}'/>`,
  ].join("");
};

const sword: Subject = (dice, { dark, middle, light, shine }) => {
  const [edge, guard] = [dice(2.6, 4.2), dice(8, 12)];
  const hilt = shape(dark, `M0 8L${guard} ${dice(3, 8)}l-1 4L1.5 12V21H0`);
  return turned(
    dice(-40, 40),
    mirrored(shape(middle, `M0 -27L${edge} -20L${edge - 0.6} 9H0`) + hilt) +
      shape(light, `M0 -27L${edge} -20L${edge - 0.6} 7H0`) +
      disc(dark, 2.8, 0, 22) +
      disc(shine, 1.5, 0, 9.8),
  );
};

const shield: Subject = (dice, { dark, middle, light, shine }) => {
  const [width, peak] = [dice(13, 17), dice(-23, -18)];
  const half = (inset: number) =>
    `M0 ${peak + inset}Q${width / 2} ${inset - 14} ${width - inset} ${inset - 16}` +
    `Q${width + 2 - inset} ${12 - inset} 0 ${22 - 1.3 * inset}`;
  const charge = pick(dice, ["M0 -10L7 0L0 11", "M0 -7L9 1V6L0 -2ZM0 2L6 7L4 10L0 7"]);
  const face = shape(dark, half(0)) + shape(light, half(1.6)) + shape(middle, half(3));
  return mirrored(face + shape(shine, charge)) + shape("#0002", half(0));
};

const comet: Subject = (dice, { dark, middle, light, shine }) => {
  const flame = (fill: string, size: number) =>
    shape(
      fill,
      `M${-size} 9A${size} ${size} 0 0 0 ${size} 9Q${size} 0 ${size * 0.7} ${9 - size * dice(2, 3)}` +
        `L${size * 0.4} ${9 - size * 1.5}L0 ${9 - size * 3.7}L${-size * 0.4} ${9 - size * 1.4}` +
        `L${-size * 0.8} ${9 - size * dice(2, 3)}Q${-size} 0 ${-size} 9`,
    );
  const spark = () => disc(dark, dice(0.5, 1.3), dice(-17, 17), dice(-24, -4));
  const body = flame(dark, 11) + flame(middle, 8.6) + flame(light, 5.8) + disc(shine, 3.6, 0, 9.5);
  return turned(dice(25, 60) * pick(dice, [1, -1]), times(9, spark) + body);
};

const eye: Subject = (dice, { dark, middle, light, shine }) => {
  const [lid, rays] = [dice(17, 22), pick(dice, [10, 14, 18])];
  const almond = (width: number, height: number) =>
    `M${-width} 0Q0 ${-height} ${width} 0Q0 ${height} ${-width} 0`;
  const ray = (at: number) =>
    turned((360 * at) / rays, shape(dark, `M-1.2 -14L0 ${at % 2 ? -20 : -25}L1.2 -14`));
  return [
    times(rays, ray),
    shape(dark, almond(22, lid + 4)),
    shape(shine, almond(17.5, lid - 1)),
    disc(middle, 7.6) + disc(dark, dice(3, 4.6)) + disc(light, 1.5, 2.6, -2.6),
  ].join("");
};

export const relic: Subject = (dice, inks, words) => {
  const any = pick(dice, [stone, stone, eye]);
  if (/\b(shield|aegis|ward|armou?r)\b|mail\b/.test(words)) return shield(dice, inks, words);
  return (words.includes("equipment") ? sword : any)(dice, inks, words);
};

export const spell: Subject = (dice, inks, words) =>
  pick(dice, [burst, burst, comet, eye])(dice, inks, words);

/** For a card of no known kind. A whole deck may be such, and its cards must be told apart. */
export const anything: Subject = (dice, inks, words) =>
  pick(dice, [burst, comet, eye, stone, sword, shield, beast, beast])(dice, inks, words);
