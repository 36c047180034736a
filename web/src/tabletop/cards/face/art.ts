/**
 * A card's art: a landscape in its colour, with a subject for its kind, all decided by its name.
 * It is one cached image, so copies of a card cost nothing more. No text of the card's goes into it.
 */

import { beast } from "./beasts.ts";
import { type Dice, diceFor, pick, times } from "./dice.ts";
import { anything, relic, spell } from "./emblems.ts";
import { type Colour, PALETTES, type Palette } from "./palettes.ts";
import { RIDGES } from "./terrain.ts";

const SUBJECTS = { beast, relic, spell, anything };

export type Motif = "land" | keyof typeof SUBJECTS;

const LAYERS = 4;
const REMEMBERED = 2_000;
const drawn = new Map<string, string>();

export function art(name: string, type: string, colour: Colour, motif: Motif): string {
  const words = `${type} ${name}`.toLowerCase();
  const key = `${colour} ${motif} ${type}\n${name}`;
  if (drawn.size > REMEMBERED) drawn.clear();
  const address = drawn.get(key) ?? asAddress(picture(diceFor(name), colour, motif, words));
  drawn.set(key, address);
  return address;
}

function asAddress(svg: string): string {
  const short = svg.replace(/(\.\d\d)\d+/g, "$1");
  return `data:image/svg+xml,${short.replace(/[%#<>]/g, encodeURIComponent)}`;
}

const hsl = (hue: number, saturation: number, light: number) =>
  `hsl(${Math.round(hue + 720) % 360},${Math.min(100, Math.round(saturation))}%,${Math.round(light)}%)`;

/** From one hue towards another, the short way round. */
const between = (from: number, to: number, share: number) =>
  from + (((to - from + 540) % 360) - 180) * share;

function picture(dice: Dice, colour: Colour, motif: Motif, words: string): string {
  const base = PALETTES[colour];
  const turn = colour === "N" ? dice(0, 360) : dice(-11, 11);
  const { sky, glow, ground, saturation, light } = base;
  const palette = {
    ...base,
    sky: sky + turn + dice(-12, 12),
    glow: glow + turn,
    ground: ground + turn,
    light: light + dice(-9, 9),
  };
  const ridge = RIDGES[pick(dice, base.terrains)];
  const layers = Array.from({ length: LAYERS }, (_, at) => {
    const near = at / (LAYERS - 1);
    const hue = between(palette.glow, palette.ground, 0.55 + 0.45 * near);
    const fill = hsl(hue, saturation * 0.9, 46 + light / 3 - 40 * near);
    return `<path fill='${fill}' d='${ridge(dice, 65 + 8.5 * at, near)}'/>`;
  });
  if (motif !== "land") layers.splice(LAYERS - 1, 0, subject(dice, palette, motif, words));
  const frame = "xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 120' width='500' height='600'";
  return `<svg ${frame}>${heavens(dice, palette, motif === "land")}${layers.join("")}</svg>`;
}

function heavens(dice: Dice, { sky, glow, saturation, light }: Palette, open: boolean): string {
  const [x, y, size] = open ? [dice(25, 75), dice(43, 54), dice(7, 12)] : [50, 57, 21];
  const stops = [
    hsl(sky, saturation, light),
    hsl(between(sky, glow, light > 50 ? 0.05 : 0.55), saturation, 40 + light / 1.8),
    hsl(glow, saturation + 25, 78),
  ].map((ink, at) => `<stop offset='${0.18 + 0.2 * at}' stop-color='${ink}'/>`);
  const sun = hsl(glow, 100, 90);
  const halo = (at: number) =>
    `<circle cx='${x}' cy='${y}' r='${size + 6.5 * at}' opacity='${at ? 0.13 : open ? 1 : 0.6}'/>`;
  const star = () => `<circle cx='${dice(0, 100)}' cy='${dice(0, 48)}' r='${dice(0.15, 0.5)}'/>`;
  const cloud = () =>
    `<rect x='${dice(-10, 85)}' y='${dice(30, 56)}' width='${dice(16, 34)}' height='2' rx='1'/>`;
  return [
    `<linearGradient id='s' x2='0' y2='1'>${stops.join("")}</linearGradient>`,
    "<path fill='url(#s)' d='M0 0H100V120H0Z'/>",
    `<g fill='${sun}'>${times(22, star)}${times(4, halo)}<g opacity='.25'>${times(4, cloud)}</g></g>`,
  ].join("");
}

function subject(
  dice: Dice,
  palette: Palette,
  motif: keyof typeof SUBJECTS,
  words: string,
): string {
  const { ground, glow, saturation } = palette;
  const hue = between(ground, glow, dice(0, 0.45));
  const inks = {
    dark: hsl(ground - 8, saturation, 16),
    middle: hsl(hue, saturation + 8, dice(38, 48)),
    light: hsl(between(ground, glow, 0.8), saturation + 15, 78),
    shine: hsl(glow, 100, 93),
  };
  return `<g transform='translate(50 59)'>${SUBJECTS[motif](dice, inks, words)}</g>`;
}
