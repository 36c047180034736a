/** A creature is a faceted mask. Its type chooses the ears where it can, and else its name does. */

import { type Dice, pick, times } from "./dice.ts";
import { disc, type Inks, mirrored, type Subject, shape, turned } from "./shapes.ts";

/** The right half of what tops a head. (x, y) is where its tip might be. */
type Crown = (inks: Inks, brow: number, x: number, y: number) => string;

const ears: Crown = ({ dark, light }, brow, x, y) =>
  shape(dark, `M2 -10L${x} ${y}L${brow + 2} -2`) +
  shape(light, `M6 -10L${x - 1.5} ${y + 5}L${brow} -6`);

const roundEars: Crown = ({ dark, light }, brow) =>
  disc(dark, 6, brow + 1, -11) + disc(light, 3, brow + 1, -11);

const longEars: Crown = ({ dark, light }, _, x) =>
  turned(
    x,
    shape(dark, "M2 -8Q-5 -22 3 -31Q10 -22 5 -8") + shape(light, "M3 -12Q0 -21 3 -26Q6 -21 3 -12"),
  );

const horns: Crown = ({ dark, shine }, brow, x, y) =>
  shape(dark, `M4 -10Q${x + 5} -11 ${x} ${y - 2}Q${x + 15} -8 ${brow} -2`) +
  shape(shine, `M${x + 1.2} -13Q${x + 3} -17 ${x} ${y - 2}Q${x + 6} -17 ${x + 4} -11`);

const antlers: Crown = ({ dark }) => {
  const tine = (at: number) => `M${9 + 4 * at} ${-13 - 3 * at}l${at - 2} -10l${4.4 - at} 9Z`;
  return shape(dark, `M3 -9Q15 -15 24 -27Q19 -13 7 -6Z${times(3, tine)}M8 -6l14 -3l-10 8`);
};

const mane: Crown = ({ dark, middle }, _, __, y) =>
  times(5, (at) =>
    turned(14 + 26 * at, shape(at % 2 ? middle : dark, `M0 0Q-7 -16 0 ${y - 2 + at}Q7 -16 0 0`)),
  );

const FEATHERED = /\b(bird|owl|phoenix|griffin|heron|raven|hawk)\b/;
const CROWNS: readonly (readonly [RegExp, Crown])[] = [
  [/\b(fox|wolf|cat|hound|dog|boar|goblin|bat|elf)\b/, ears],
  [/\b(bear|badger|otter|seal|rat|mouse|ape|frog)\b/, roundEars],
  [/\b(hare|rabbit|moth|insect|horse)\b/, longEars],
  [/\b(dragon|drake|demon|devil|minotaur|goat|ox|crab|warrior)\b/, horns],
  [/\b(elk|deer|treefolk|golem|druid|plant)\b/, antlers],
  [FEATHERED, mane],
];

function crownFor(dice: Dice, words: string): Crown {
  const any = pick(dice, [ears, horns, antlers, mane]);
  return CROWNS.find(([kinds]) => kinds.test(words))?.[1] ?? any;
}

export const beast: Subject = (dice, inks, words) => {
  const { dark, middle, light, shine } = inks;
  const crown = crownFor(dice, words);
  const [blunt, beaked] = [crown === roundEars || crown === longEars, FEATHERED.test(words)];
  const [brow, cheek, jowl] = [dice(9, 13), dice(14, 20), dice(2, 8)];
  const [chin, snout] = blunt ? [dice(15, 18), dice(5, 8)] : [dice(17, 24), dice(2, 6)];
  const [eye, slant] = [brow - 0.5, dice(0.5, 3)];
  const outline = (side: number) =>
    `M0 -13L${side * brow} -10L${side * cheek} ${jowl}L${side * snout} ${chin}L0 ${chin + 1.5}`;
  const half = [
    crown(inks, brow, brow + dice(2, 9), dice(-27, -20)),
    shape(dark, `M0 8H9L${cheek + 3} 30L${cheek + 6} 60H0`),
    shape(middle, outline(1)),
    shape(light, `M${cheek} ${jowl}L${snout} ${chin}L${snout * 0.7 + 1} 7L${eye} 3.5`),
    shape(dark, `M0 -13L${brow * 0.5} -11.5L2.2 2L${snout * 0.6} ${chin - 4}H0`),
    blunt || beaked
      ? disc(dark, 3.4, 6.6, 0.6) + disc(shine, 2.2, 6.6, 0.6) + disc(dark, 1.2, 6.4, 0.6)
      : shape(dark, `M2.6 3.4L4 -.6L${eye + 2.5} ${-2 - slant}L${eye - 0.5} 3.6`) +
        shape(shine, `M4.2 2.3L5.2 .4L${eye + 0.3} ${-0.5 - slant}L${eye - 1.6} 2.4`),
    beaked
      ? shape("#f3c14b", `M0 2L4.6 7L0 ${chin + 5}`)
      : shape("#120d12", `M0 ${chin - 4.5}H${snout * 0.6 + 1}L${snout * 0.4} ${chin}H0`),
    shape(shine, `M0 -10l${dice(1, 2)} 2.8L0 ${dice(-5, -2)}`),
  ];
  return mirrored(half.join("")) + shape("#0002", outline(-1));
};
