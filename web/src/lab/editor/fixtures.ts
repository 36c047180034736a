/** A small reference and a way to mark the cursor, for the editor's and the reference's tests. */

import { readdirSync, readFileSync } from "node:fs";
import type { Entry, Reference } from "../../transport/messages.ts";
import { type Outline, outline } from "./outline.ts";

const GAMES = new URL("../../../../src/cardwright/games/", import.meta.url);

export function bundledGames(): string[] {
  return readdirSync(GAMES, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ges"))
    .map((path) => readFileSync(new URL(path, GAMES), "utf8"));
}

/** The cursor is written `‸`. */
export function marked(source: string): [Outline, number] {
  return [outline(source.replace("‸", "")), source.indexOf("‸")];
}

/** Whole numbers below a bound, the same for the same seed. */
export function dice(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function entry(kind: Entry["kind"], signature: string, more: Partial<Entry> = {}): Entry {
  const name = /^:?[\w.]+/.exec(signature)?.[0] ?? signature;
  const blank = { summary: "", section: kind, within: null, values: [] };
  return { kind, name, signature, snippet: signature, ...blank, ...more };
}

function fields(within: Entry["within"], names: string): Entry[] {
  return names.split(" ").map((name) => entry("field", name, { within }));
}

export const REFERENCE: Reference = {
  reserved: "and as be emit for function if in is let not on otherwise to true when".split(" "),
  entries: [
    entry("event", "BeginTurn(player)", { summary: "Sent as a seat's turn begins." }),
    entry("event", "EndGame(players)"),
    entry("hook", "about()"),
    entry("function", ":board.create(setup)", { snippet: ":board.create(setup: [])" }),
    entry("function", ":board.take(source, destination, count)", { summary: "Deals cards." }),
    entry("function", ":board.setorder(zone, cards)", { summary: "With `[:shuffle]`, mixes." }),
    entry("function", ":board.state(key)"),
    entry("function", ":board.state(player, key)"),
    entry("function", ":board.setstate(key, value)"),
    entry("message", "Action(spec)", { snippet: "Action(spec: [])" }),
    entry("message", "ActionGroup(spec)", { snippet: "ActionGroup(spec: [])" }),
    entry("message", "NextPlayersTurn()"),
    entry("message", "EndGame()"),
    ...fields("about", "name options"),
    ...fields("option", "key label values"),
    entry("field", "table", { within: "setup", summary: "The list of zones of nobody." }),
    ...fields("setup", "players"),
    ...fields("player", "id zones"),
    ...fields("zone", "id label cards"),
    entry("field", "layout", { within: "zone", values: ["#pile", "#spread"] }),
    ...fields("action", "action label values finishTurn"),
    ...fields("group", "group actions"),
    ...fields("value", "value span"),
    ...fields("result", "properties"),
    entry("keyword", "let name be value"),
    entry("keyword", "where condition", { section: "operator" }),
    entry("keyword", "<> other", { name: "<>", section: "operator" }),
    entry("selector", ":filter item where condition", { snippet: ":filter" }),
    entry("selector", ":take first 1", { snippet: ":take" }),
    entry("selector", ":shuffle"),
    entry("type", ":Tag"),
  ],
};
