/** The face of a card that has no picture. */

import { basicLandColour, type CardInfo } from "../card.ts";
import { art, type Motif } from "./art.ts";
import type { Colour } from "./palettes.ts";
import { Cost, costSymbols, RulesText } from "./symbols.tsx";

const MOTIFS: readonly Motif[] = ["land", "relic", "beast", "spell"];
const MAX_TEXT = 900;

interface Props {
  readonly name: string;
  /** Undefined while it is being looked up. */
  readonly card: CardInfo | null | undefined;
  readonly color?: string;
  readonly pt?: string;
}

/** A land has no colour, so it is framed by what it makes. */
function colourOf(card: Props["card"], given = ""): Colour {
  const { colors, coloridentity, manacost } = card?.properties ?? {};
  const made = card?.tableRow === 0 ? coloridentity || card.text.match(/\{[WUBRG]\}/g)?.join() : "";
  const text = given || colors || made || manacost || "";
  const [first, second] = new Set(text.toUpperCase().match(/[WUBRGM]/g));
  return second ? "M" : ((first as Colour | undefined) ?? (card ? "C" : "N"));
}

/** For a card that no database knows. */
function guessedMotif(name: string, pt = ""): Motif {
  if (pt) return "beast";
  return /\b(plains|island|swamp|mountain|forest)$/i.test(name) ? "land" : "anything";
}

/** In hundredths of the card's width, for the name on one line and on up to four. */
function nameSizes(name: string, pips: number) {
  const width = (text: string) => text.length + 0.9 * (text.match(/[^ -ӿ]|[MWmw]/g)?.length ?? 0);
  const longest = Math.max(...name.split(/[\s-]+/).map(width), width(name) / 3.4, 1);
  return {
    "--name": Math.max(4.4, Math.min(6.8, (152 - 13.5 * pips) / Math.max(width(name), 1))),
    "--small-name": Math.max(10.5, Math.min(19, 156 / longest)),
  };
}

function textSize(text: string): number {
  const letters = text.length + 22 * text.split("\n").length;
  return Math.max(2.8, Math.min(5.6, 64 / Math.sqrt(letters)));
}

export function DrawnFace({ name, card, color, pt }: Props) {
  const { type, maintype, manacost = "", ...others } = card?.properties ?? {};
  const typeLine = type ?? maintype;
  const colour = colourOf(card, color || (card ? "" : basicLandColour(name)));
  const text = card?.text.slice(0, MAX_TEXT) ?? "";
  const strength = pt ?? others.pt ?? others.loyalty;
  const motif = card ? (MOTIFS[card.tableRow] ?? "land") : guessedMotif(name, pt);
  const scene =
    card === undefined ? undefined : `url("${art(name, typeLine ?? "", colour, motif)}")`;
  const sizes = { ...nameSizes(name, costSymbols(manacost).length), "--text": textSize(text) };
  return (
    <span class="drawn" data-colour={colour} data-bare={!typeLine && !text} style={sizes}>
      <span class="drawn-title">
        <span class="drawn-name">{name}</span>
        {manacost && <Cost cost={manacost} />}
      </span>
      <span class="drawn-art" style={{ backgroundImage: scene }} />
      {typeLine && <span class="drawn-type">{typeLine}</span>}
      {text && (
        <span class="drawn-text">
          <RulesText text={text} />
        </span>
      )}
      {strength && <span class="drawn-strength">{strength}</span>}
    </span>
  );
}
