/**
 * The face of a card of a game's own. It is drawn at 300 by 420 and scaled down, since browsers
 * space tiny type badly and may refuse it. The lengths here are those of design.css.
 */

import { SHAPES } from "../numbered.tsx";
import { SUIT_OUTLINES } from "../suits.ts";
import { fitType, widthOf } from "./fitting.ts";
import { inksOf } from "./inks.ts";
import { inWords, type Parts, type Property } from "./parts.ts";
import "./design.css";

const INNER = { width: 268, height: 388 };
const HEAD = 58;
const MEDAL = 72;
const TEXT_MARGINS = { across: 24, down: 26 };
const FIGURE = { size: 21, row: 36, margins: 30 };
/** The heights that the art would like, and that it makes do with beside a long text. */
const ART = { liked: 160, least: 64 };
/** How much wider the bold type of titles is than that of texts. */
const DISPLAY = 1.16;
const LONGEST_TEXT = 2000;

function Emblem({ symbol, size }: { symbol: string; size: number }) {
  const word = symbol.trim().toLowerCase().replace(/s$/, "");
  const outline = SUIT_OUTLINES.get(`${word}s`) ?? SHAPES.get(word);
  return outline ? (
    <svg viewBox="-54 -56 108 108" width={size} height={size} aria-hidden="true">
      <path d={outline} />
    </svg>
  ) : (
    <span class="own-sign" style={{ fontSize: `${size / Math.max(1, signWidth(symbol))}px` }}>
      {symbol}
    </span>
  );
}

function letters(text: string): string[] {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** An emoji may be many code points. */
function signWidth(sign: string): number {
  return letters(sign).reduce((sum, letter) => sum + Math.min(1.15, widthOf(letter)), 0);
}

function figureRows(figures: readonly Property[]): { rows: number; size: number } {
  const ems = figures.map((each) => widthOf(inWords(each)) + FIGURE.margins / FIGURE.size);
  const sum = (some: number[]) => some.reduce((total, each) => total + each, 0);
  const half = Math.ceil(ems.length / 2);
  const sizeFor = (width: number) => Math.min(FIGURE.size, Math.floor(INNER.width / width));
  if (sizeFor(sum(ems)) >= 16) return { rows: Math.min(1, ems.length), size: sizeFor(sum(ems)) };
  return { rows: 2, size: sizeFor(Math.max(sum(ems.slice(0, half)), sum(ems.slice(half)))) };
}

/** The text takes what it needs: first from the spare height, then from its own size and the art. */
function fitText(text: string, height: number, hasArt: boolean) {
  const room = { width: INNER.width - TEXT_MARGINS.across, leading: 1.2 };
  const within = (art: number, largest: number, smallest: number) => {
    const most = height - art - TEXT_MARGINS.down;
    const fitted = fitType(text, { ...room, height: most, largest, smallest });
    return { ...fitted, fits: fitted.height <= most, most };
  };
  if (!hasArt) return within(0, 38, 9);
  const roomy = within(ART.liked, 26, 19);
  return roomy.fits ? roomy : within(ART.least, 19, 9);
}

/** What stands in for a picture. */
function Motif({ parts, height }: { parts: Parts; height: number }) {
  const { title, symbol, corner, text } = parts;
  if (title && !symbol && !text) {
    const room = { width: (INNER.width - 40) / DISPLAY, height: height - 40, leading: 1.1 };
    const { size } = fitType(title, { ...room, largest: 90, smallest: 12 });
    return (
      <span class="own-word" dir="auto" style={{ fontSize: `${size}px` }}>
        {title}
      </span>
    );
  }
  const sign = symbol || (letters(title)[0] ?? corner?.[1]);
  const across = Math.min(170, height * 0.74);
  return (
    sign && (
      <span class="own-disc" style={{ width: `${across}px`, height: `${across}px` }}>
        <Emblem symbol={sign} size={across * 0.6} />
      </span>
    )
  );
}

function Head({ title, indented }: { title: string; indented: boolean }) {
  const width = (INNER.width - (indented ? MEDAL : 6)) / DISPLAY;
  const { size } = fitType(title, {
    width,
    height: HEAD - 6,
    largest: 32,
    smallest: 10,
    leading: 1.05,
  });
  return (
    <span class="own-head" data-indented={indented} style={{ fontSize: `${size}px` }}>
      <span dir="auto">{title}</span>
    </span>
  );
}

function Figure({ figure: [name, value] }: { figure: Property }) {
  return (
    <span class="own-figure">
      {name} {value !== "true" && <b dir="auto">{value}</b>}
    </span>
  );
}

export function Design({ parts, picture }: { parts: Parts; picture: string | undefined }) {
  const { title, kind, symbol, corner, figures, notes } = parts;
  const inks = Object.entries(inksOf(parts.colour)).map(([name, ink]) => [
    `--${name}`,
    `rgb(${ink.join(" ")})`,
  ]);
  const text = parts.text.slice(0, LONGEST_TEXT).replace(/\s*\n\s*/g, "\n");
  const remarks = notes.map(([, value]) => value.slice(0, LONGEST_TEXT)).join("\n");
  const words = [text, remarks].filter(Boolean).join("\n");
  const medalled = Boolean(corner || symbol);
  const headed = Boolean(title || medalled);
  // With nothing to write on it, the picture is taken for a finished card.
  const whole = Boolean(picture && !title && !words);
  const hasArt = Boolean(picture || headed || !words);
  const foot = figureRows(figures);
  const height = INNER.height - (headed ? HEAD : 0) - foot.rows * FIGURE.row;
  const fitted = words ? fitText(words, height, hasArt) : null;
  const textHeight = fitted ? Math.min(fitted.most, Math.max(fitted.height, 64)) : 0;
  const artHeight = height - (fitted ? textHeight + TEXT_MARGINS.down : 0);
  const half = foot.rows > 1 ? Math.ceil(figures.length / 2) : figures.length;
  return (
    <span class="own" data-whole={whole} style={Object.fromEntries(inks)}>
      {headed && !whole && <Head title={title} indented={medalled} />}
      <span class="own-body">
        {hasArt && (
          <span class="own-art" style={{ height: whole ? undefined : `${artHeight}px` }}>
            {picture ? (
              <img src={picture} alt="" draggable={false} />
            ) : (
              <Motif parts={parts} height={artHeight} />
            )}
          </span>
        )}
        {kind && !whole && (
          <span class="own-kind" data-at={!fitted ? "foot" : hasArt ? "seam" : "top"}>
            <span dir="auto">{kind}</span>
          </span>
        )}
        {fitted && (
          <span class="own-text" style={{ fontSize: `${fitted.size}px` }}>
            {text && <span dir="auto">{text}</span>}
            {remarks && <i dir="auto">{remarks}</i>}
          </span>
        )}
      </span>
      {!whole &&
        [figures.slice(0, half), figures.slice(half)].slice(0, foot.rows).map((row, at) => (
          <span key={at} class="own-foot" style={{ fontSize: `${foot.size}px` }}>
            {row.map((figure) => (
              <Figure key={figure[0]} figure={figure} />
            ))}
          </span>
        ))}
      {corner && symbol && (
        <span class="own-ribbon">
          <Emblem symbol={symbol} size={34} />
        </span>
      )}
      {medalled && (
        <span class="own-medal">
          {corner ? (
            <span style={{ fontSize: `${Math.min(52, 52 / widthOf(corner[1]))}px` }}>
              {corner[1]}
            </span>
          ) : (
            <Emblem symbol={symbol} size={40} />
          )}
        </span>
      )}
    </span>
  );
}
