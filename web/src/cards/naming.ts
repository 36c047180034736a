import type { Face } from "../transport/messages.ts";

const RANK_NAMES = new Map([
  ["A", "ace"],
  ["J", "jack"],
  ["Q", "queen"],
  ["K", "king"],
]);

/** What a screen reader calls a card. */
export function spokenName(face: Face | null): string {
  if (!face) return "face-down card";
  const { rank, suit, ...others } = face;
  const name = [RANK_NAMES.get(rank ?? "") ?? rank, suit].filter(Boolean).join(" of ");
  if (rank && suit) return name;
  const details = Object.entries(others).map(([property, value]) => `${property} ${value}`);
  return [name, ...details].filter(Boolean).join(", ") || "blank card";
}
