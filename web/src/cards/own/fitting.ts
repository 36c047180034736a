/**
 * The size at which words fit a box. Widths are reckoned, a little generously, and not measured:
 * a face is then the same before its font has come, and costs the table no layout.
 */

const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]/u;
/** A word with the spaces after it, or one letter of a script that may break anywhere. */
const PIECES = /[\u2e80-\u9fff\uff00-\uff60]|[^\s\u2e80-\u9fff\uff00-\uff60]+|\s+/gu;
/** Longer than this, a word is broken before the rest are made smaller for it. */
const LONGEST_WHOLE_WORD = 11;

function letterWidth(letter: string): number {
  if (/[\p{Mn}\p{Cf}]/u.test(letter)) return 0;
  if (/[\sijlI.,:;'’!|]/.test(letter)) return 0.29;
  if (/[frt()-]/.test(letter)) return 0.41;
  if (/[mwMW@%—…]/.test(letter)) return 0.92;
  if (/[a-z\u00df-\u00ff]/.test(letter)) return 0.57;
  if (WIDE.test(letter) || /\p{So}/u.test(letter)) return 1.08;
  return /\p{Lu}/u.test(letter) ? 0.76 : 0.66;
}

/** In ems. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);
}

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly largest: number;
  readonly smallest: number;
  readonly leading: number;
}

interface Piece {
  readonly width: number;
  readonly blank: boolean;
}

function linesOf(paragraph: readonly Piece[], measure: number): number {
  let [lines, used] = [1, 0];
  for (const { width, blank } of paragraph) {
    if (!blank && used > 0 && used + width > measure) [lines, used] = [lines + 1, 0];
    used += width;
    if (blank || used <= measure) continue;
    lines += Math.floor(used / measure);
    used %= measure;
  }
  return lines;
}

/** The largest size that fits, or else the smallest, and the height that the text then takes. */
export function fitType(text: string, room: Room): { size: number; height: number } {
  const paragraphs = text.split("\n").map((paragraph) =>
    (paragraph.match(PIECES) ?? []).map((piece) => ({
      width: widthOf(piece),
      blank: piece.trim() === "",
    })),
  );
  const widths = paragraphs.flat().map(({ width }) => width);
  const widest = Math.max(1, ...widths.filter((width) => width <= LONGEST_WHOLE_WORD));
  const first = Math.min(room.largest, Math.floor(room.width / widest));
  for (let size = Math.max(room.smallest, first); ; size--) {
    const lines = paragraphs.reduce((sum, each) => sum + linesOf(each, room.width / size), 0);
    const height = lines * size * room.leading;
    if (height <= room.height || size <= room.smallest) return { size, height };
  }
}
