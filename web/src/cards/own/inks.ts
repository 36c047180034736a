/** From whatever a card gives as its colour to inks that can be read on each other. */

export type Rgb = readonly [number, number, number];

export interface Inks {
  readonly frame: Rgb;
  readonly onFrame: Rgb;
  /** A pale ground for the text, and the frame's hue made dark enough to be read on it. */
  readonly tint: Rgb;
  readonly deep: Rgb;
}

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];
const CREAM: Rgb = [255, 252, 243];
const STONE: Rgb = [168, 160, 140];
const SLATE = "#41586b";
const READABLE = 4.5;

/** The everyday names get printer's colours. A browser's own red and blue glare. */
const NAMED = new Map([
  ["red", "#bf3636"],
  ["orange", "#e8852c"],
  ["yellow", "#f2c230"],
  ["green", "#2e7a4a"],
  ["blue", "#2563a8"],
  ["purple", "#6f45a0"],
  ["pink", "#ee9bb8"],
  ["brown", "#7b5236"],
  ["black", "#24262b"],
  ["grey", "#687078"],
  ["gray", "#687078"],
  ["gold", "#d9a93a"],
  ["teal", "#17767a"],
  ["hearts", "#bf3636"],
  ["diamonds", "#bf3636"],
  ["clubs", "#24262b"],
  ["spades", "#24262b"],
]);

function fromHex(colour: string): Rgb | null {
  const digits = /^#?([\da-f]{6})(?:[\da-f]{2})?$|^#([\da-f]{3})[\da-f]?$/.exec(colour);
  if (!digits) return null;
  const whole = Number.parseInt(digits[1] ?? digits[2]?.replace(/./g, "$&$&") ?? "", 16);
  return [whole >> 16, (whole >> 8) & 255, whole & 255];
}

let pen: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas knows every CSS colour, and keeps its last one when it is given anything else. */
function fromBrowser(colour: string): Rgb | null {
  pen ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("2d");
  if (!pen) return null;
  pen.fillStyle = "transparent";
  pen.fillStyle = colour;
  return fromHex(String(pen.fillStyle));
}

/** Any other word has a hue of its own, so that the cards of one suit match. */
function fromLetters(word: string): Rgb {
  const hue = [...word].reduce((sum, letter) => (sum * 47 + letter.charCodeAt(0)) % 360, 0);
  const channel = (turn: number) => 98 + 62 * Math.cos(((hue - turn) * Math.PI) / 180);
  return mix([channel(0), channel(120), channel(240)], BLACK, 0);
}

function mix([r, g, b]: Rgb, to: Rgb, share: number): Rgb {
  const between = (from: number, end: number) => Math.round(from + (end - from) * share);
  return [between(r, to[0]), between(g, to[1]), between(b, to[2])];
}

function luminance([r, g, b]: Rgb): number {
  const linear = (v: number) => (v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}

/** As WCAG has it: from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

function darkened(colour: Rgb, ground: Rgb, wanted: number): Rgb {
  for (let share = 0; share < 1; share += 0.05) {
    const ink = mix(colour, BLACK, share);
    if (contrast(ink, ground) >= wanted) return ink;
  }
  return BLACK;
}

export function inksOf(colour: string): Inks {
  const word = colour.trim().toLowerCase() || SLATE;
  const given =
    fromHex(NAMED.get(word) ?? word) ??
    fromBrowser(word) ??
    fromBrowser(word.replace(/[\s-]/g, "")) ??
    fromLetters(word);
  // A white frame would be lost in the paper.
  const frame = contrast(given, WHITE) < 1.2 ? mix(given, STONE, 0.3) : given;
  const tint = mix(frame, CREAM, 0.92);
  const onFrame = contrast(WHITE, frame) >= READABLE ? WHITE : darkened(frame, frame, 8);
  return { frame, onFrame, tint, deep: darkened(frame, tint, 6) };
}
