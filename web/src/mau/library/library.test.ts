import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { coloured } from "./colouring.ts";
import { preselect, preselected } from "./preselection.ts";
import { isReference, matching, pageOf } from "./rules.ts";

describe("a preselection", () => {
  const KEY = "cardwright.mau.preselection";
  const SKIP = { reference: "library:7", name: "Skip" };
  let kept: Map<string, string>;
  beforeEach(() => {
    kept = new Map();
    vi.stubGlobal("localStorage", {
      getItem: (key: string) => kept.get(key) ?? null,
      setItem: (key: string, value: string) => kept.set(key, value),
      removeItem: (key: string) => kept.delete(key),
    });
    preselect(null);
  });
  afterEach(() => vi.unstubAllGlobals());

  test("is stored with its version, until it is cleared", () => {
    expect(preselect(SKIP)).toBe(true);
    expect(kept.get(KEY)).toBe('{"version":1,"reference":"library:7","name":"Skip"}');
    expect(preselected()).toEqual(SKIP);
    preselect(null);
    expect(preselected()).toBeNull();
  });

  test.each([
    "{",
    "null",
    '{"version":2,"reference":"None","name":"None"}',
    '{"version":1,"reference":7,"name":"Skip"}',
  ])("is not made of %s", (save) => {
    kept.set(KEY, save);
    expect(preselected()).toBeNull();
  });

  test("lasts as long as the page when storage is forbidden", () => {
    vi.stubGlobal("localStorage", undefined);
    expect(preselect(SKIP)).toBe(false);
    expect(preselected()).toEqual(SKIP);
  });
});

test("colouring keeps every character on its line", () => {
  const script = 'if (a.new) /* one\n\ntwo */ say("// no", 1); // yes\n`a\nb';
  const lines = coloured(`${script}\n`);
  expect(lines.map((line) => line.map(({ text }) => text).join("")).join("\n")).toBe(script);
  const words = (kind: string) =>
    lines.flat().flatMap((piece) => (piece.kind === kind ? piece.text : []));
  expect(words("keyword")).toEqual(["if"]);
  expect(words("comment")).toEqual(["/* one", "two */", "// yes"]);
  expect(words("text")).toEqual(['"// no"', "`a", "b"]);
});

test("code cannot hide in a comment behind an unseen line break", () => {
  expect(coloured("// fair\u2028cheat\u202e")).toEqual([
    [
      { text: "// fair", kind: "comment" },
      { text: "U+2028", kind: "unseen" },
      { text: "cheat", kind: "plain" },
      { text: "U+202E", kind: "unseen" },
    ],
  ]);
});

test("a search wants every word, ignores accents, and puts names first", () => {
  const rule = (name: string, description: string) => {
    return { reference: name, name, description, author: "", starts: false };
  };
  const rules = [rule("Skip", "A red six skips."), rule("Réd six", ""), rule("Red", "")];
  expect(matching(rules, " SIX red").map(({ name }) => name)).toEqual(["Réd six", "Skip"]);
  expect(matching(rules, "")).toEqual(rules);
});

test("any file's name survives a link, and a script is no reference", () => {
  const odd = "local:50% a+b&c#d";
  expect(new URL(pageOf(odd), "http://localhost").searchParams.get("rule")).toBe(odd);
  expect([odd, "None", "// Note: x\nprintln(1)"].map(isReference)).toEqual([true, false, false]);
});
