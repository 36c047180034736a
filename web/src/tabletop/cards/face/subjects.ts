/** What stands in a landscape, as SVG about the origin and some 50 units across. */

import { type Dice, pick, times } from "./dice.ts";

export interface Inks {
  readonly dark: string;
  readonly middle: string;
  readonly light: string;
  readonly shine: string;
}

type Subject = (dice: Dice, inks: Inks) => string;

const shape = (fill: string, outline: string) => `<path fill='${fill}' d='${outline}Z'/>`;

/** The left half is the right one in shadow, which gives flat shapes a ridge. */
function mirrored(half: string): string {
  return `${half}<g transform='translate(.15) scale(-1 1)'>${half}</g>`;
}

function crown(dice: Dice, brow: number, { dark, middle, light, shine }: Inks): string {
  const [x, y] = [brow + dice(2, 9), dice(-27, -20)];
  const tine = (at: number) => `M${9 + 4 * at} ${-13 - 3 * at}l${at - 2} -10l${4.4 - at} 9Z`;
  const plume = (at: number) =>
    `<path transform='rotate(${14 + 26 * at})' fill='${at % 2 ? middle : dark}' ` +
    `d='M0 0Q-7 -16 0 ${y - 2 + at}Q7 -16 0 0'/>`;
  return pick(dice, [
    shape(dark, `M2 -10L${x} ${y}L${brow + 2} -2`) +
      shape(light, `M6 -10L${x - 1.5} ${y + 5}L${brow} -6`),
    shape(dark, `M4 -10Q${x + 5} -11 ${x} ${y - 2}Q${x + 15} -8 ${brow} -2`) +
      shape(shine, `M${x + 1.2} -13Q${x + 3} -17 ${x} ${y - 2}Q${x + 6} -17 ${x + 4} -11`),
    shape(dark, `M3 -9Q15 -15 24 -27Q19 -13 7 -6Z${times(3, tine)}M8 -6l14 -3l-10 8`),
    times(5, plume),
  ]);
}

/** A faceted mask with ears, horns, antlers or a mane. */
const beast: Subject = (dice, inks) => {
  const { dark, middle, light, shine } = inks;
  const [brow, cheek, jowl] = [dice(9, 13), dice(14, 20), dice(2, 8)];
  const [chin, snout, slant] = [dice(17, 24), dice(2, 6), dice(0.5, 3)];
  const eye = brow - 0.5;
  const half = [
    crown(dice, brow, inks),
    shape(dark, `M0 8H9L${cheek + 3} 30L${cheek + 6} 60H0`),
    shape(middle, `M0 -13L${brow} -10L${cheek} ${jowl}L${snout} ${chin}L0 ${chin + 1.5}`),
    shape(light, `M${cheek} ${jowl}L${snout} ${chin}L${snout * 0.7 + 1} 7L${eye} 3.5`),
    shape(dark, `M0 -13L${brow * 0.5} -11.5L2.2 2L${snout * 0.6} ${chin - 4}H0`),
    shape(dark, `M2.6 3.4L4 ${-0.6}L${eye + 2.5} ${-2 - slant}L${eye - 0.5} 3.6`),
    shape(shine, `M4.2 2.3L5.2 0.4L${eye + 0.3} ${-0.5 - slant}L${eye - 1.6} 2.4`),
    shape("#120d12", `M0 ${chin - 4.5}H${snout * 0.6 + 1}L${snout * 0.4} ${chin}H0`),
    shape(shine, `M0 -10l${dice(1, 2)} 2.8L0 ${dice(-5, -2)}`),
  ].join("");
  const shadow = `M0 -13L${-brow} -10L${-cheek} ${jowl}L${-snout} ${chin}L0 ${chin + 1.5}`;
  return mirrored(half) + shape("#0002", shadow);
};

/** A cut stone afloat in rings, with shards beside it. */
const relic: Subject = (dice, { dark, middle, light, shine }) => {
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
const spell: Subject = (dice, { dark, middle, light, shine }) => {
  const arms = pick(dice, [5, 6, 7, 8, 10, 12]);
  const curl = pick(dice, [0, 0, dice(5, 11), -dice(5, 11)]);
  const whorl = (fill: string, reach: number, turn: number) => {
    const girth = (reach * 1.9) / arms;
    const arm = `M0 0Q${curl - girth} ${-reach / 2} 0 ${-reach}Q${curl + girth} ${-reach / 2} 0 0`;
    const turned = (at: number) => `transform='rotate(${(360 * (at + turn)) / arms})'`;
    return times(arms, (at) => `<path ${turned(at)} fill='${fill}' d='${arm}'/>`);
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

export const SUBJECTS = { beast, relic, spell } as const;
