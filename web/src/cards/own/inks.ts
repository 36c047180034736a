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

/**
 * The everyday names get printer's colours, since a browser's own red and blue glare. They are in
 * English, German, French, Spanish, Italian and Dutch.
 */
const PRINTED = {
  "#bf3636": "red rot rouge rojo rosso rood hearts diamonds",
  "#e8852c": "orange naranja arancione oranje",
  "#f2c230": "yellow gelb jaune amarillo giallo geel",
  "#2e7a4a": "green grün vert verde groen",
  "#2563a8": "blue blau bleu azul blu blauw",
  "#6f45a0": "purple lila violett morado viola paars",
  "#ee9bb8": "pink rosa rose roze",
  "#7b5236": "brown braun brun marron marrón marrone bruin",
  "#24262b": "black schwarz noir negro nero zwart clubs spades",
  "#ffffff": "white weiß weiss blanc blanco bianco wit",
  "#687078": "grey gray grau gris grigio grijs",
  "#d9a93a": "gold or oro goud",
  "#17767a": "teal",
};
const NAMED = new Map(
  Object.entries(PRINTED).flatMap(([hex, names]) => names.split(" ").map((name) => [name, hex])),
);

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
