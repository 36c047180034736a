import type { Face } from "../transport/messages.ts";
import { isNumbered } from "./numbered.tsx";
import { inWords, isDesigned, partsOf } from "./own/parts.ts";

const RANK_NAMES = new Map([
  ["A", "ace"],
  ["J", "jack"],
  ["Q", "queen"],
  ["K", "king"],
]);

function standing({ rank = "", suit }: Face): string {
  return [RANK_NAMES.get(rank) ?? rank, suit].filter(Boolean).join(" of ");
}

/** What a screen reader, or the log, calls a card. */
export function spokenName(face: Face | null): string {
  if (!face) return "face-down card";
  if (isNumbered(face)) return `${face.color} ${face.number}`;
  const { rank, suit, name, ...others } = face;
  if (isDesigned(face)) {
    const { title, text, image } = partsOf(face);
    const called = [title !== rank && title, standing(face)].filter(Boolean).join(", ");
    return called || text || image.replace(/\.\w+$/, "");
  }
  const details = rank && suit ? [] : Object.entries(others).map((pair) => pair.join(" "));
  return [name, standing(face), ...details].filter(Boolean).join(", ") || "blank card";
}

/** The name, and then all else that the face tells someone who sees it. */
export function spokenFace(face: Face | null): string {
  const name = spokenName(face);
  if (!face || !isDesigned(face)) return name;
  const { kind, colour, symbol, corner, figures, notes, text } = partsOf(face);
  const marks = [kind, /\d|#/.test(colour) ? "" : colour, symbol].filter((it) => it !== face.suit);
  const properties = [...(corner && corner[0] !== "rank" ? [corner] : []), ...figures, ...notes];
  const details = [name, ...marks, ...properties.map(inWords)].filter(Boolean).join(", ");
  return text && text !== name ? `${details.replace(/\.$/, "")}. ${text}` : details;
}
