/** What players call the things that the wire numbers or abbreviates. */

import type { Counter, ZoneName } from "../../transport/tabletop-messages.ts";

export const ZONE_NAMES: Record<ZoneName, string> = {
  deck: "library",
  sb: "sideboard",
  hand: "hand",
  table: "table",
  stack: "stack",
  grave: "graveyard",
  rfg: "exile",
};

export const PHASES = [
  "Untap",
  "Upkeep",
  "Draw",
  "First main",
  "Start of combat",
  "Attackers",
  "Blockers",
  "Damage",
  "End of combat",
  "Second main",
  "End",
] as const;

/** The colours that a card or token can be given, by their codes. */
export const CARD_COLOURS = [
  ["", "As printed"],
  ["w", "White"],
  ["u", "Blue"],
  ["b", "Black"],
  ["r", "Red"],
  ["g", "Green"],
  ["m", "Many colours"],
] as const;

/** By a card counter's id. */
export const COUNTER_COLOURS = ["red", "yellow", "green", "cyan", "purple", "magenta"] as const;

const MANA = new Map([
  ["w", "white mana"],
  ["u", "blue mana"],
  ["b", "black mana"],
  ["r", "red mana"],
  ["g", "green mana"],
  ["x", "colourless mana"],
]);

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const colourName = (code: string) =>
  (code && CARD_COLOURS.find(([each]) => each === code)?.[1].toLowerCase()) || code;
export const phaseName = (phase: number) => PHASES[phase] ?? `Phase ${phase}`;
export const counterName = ({ name }: Counter) => MANA.get(name) ?? (name || "unnamed counter");
export const cardCounterName = (id: number) => `${COUNTER_COLOURS[id] ?? `type ${id}`} counter`;
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
