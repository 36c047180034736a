import type { About, Company } from "../transport/messages.ts";

export type Level = Company["level"];

export const LEVELS: readonly Level[] = ["easy", "normal", "hard"];
const NAMES = { easy: "Easy", normal: "Normal", hard: "Hard" };

/** A game's levels, as a form shows them. One that the game does not offer plays as Normal. */
export function levelChoices({ levels }: About, wanted: Level) {
  return {
    values: levels,
    labels: levels.map((level) => NAMES[level]),
    chosen: levels.includes(wanted) ? wanted : "normal",
  };
}
