import type { Company } from "../transport/messages.ts";

export type Engine = Company["engine"];
export type Level = Company["level"];

export const LEVELS: readonly Level[] = ["easy", "normal", "hard"];
export const LEVEL_NAMES = ["Easy", "Normal", "Hard"];

/** Mau's bots know no more of the secret rules than anybody, so they have nothing to search. */
export const hasLevels = (engine: Engine) => engine !== "mau";
