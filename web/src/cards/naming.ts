import type { Face } from "../transport/messages.ts";
import { isNumbered } from "./numbered.tsx";

const RANK_NAMES = new Map([
  ["A", "ace"],
  ["J", "jack"],
  ["Q", "queen"],
  ["K", "king"],
]);

/** What a screen reader calls a card. */
export function spokenName(face: Face | null): string {
  if (!face) return "face-down card";
  if (isNumbered(face)) return `${face.color} ${face.number}`;
  const { rank, suit, name, ...others } = face;
  const kind = [RANK_NAMES.get(rank ?? "") ?? rank, suit].filter(Boolean).join(" of ");
  const details = rank && suit ? [] : Object.entries(others).map((pair) => pair.join(" "));
  return [name, kind, ...details].filter(Boolean).join(", ") || "blank card";
}
