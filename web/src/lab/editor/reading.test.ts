import { StringStream } from "@codemirror/language";
import { Text } from "@codemirror/state";
import { describe, expect, test } from "vitest";
import { difference } from "./difference.ts";
import { bundledGames, dice, marked, REFERENCE } from "./fixtures.ts";
import { colourer } from "./language.ts";
import { cleaned, offsetOf } from "./marks.ts";
import { outline } from "./outline.ts";
import { foldAt, indentAt } from "./shape.ts";
import { endOfLine, isInText, parse, startOfLine } from "./tokens.ts";

function colours(source: string): string[] {
  const parser = colourer(REFERENCE);
  const reading = parser.startState?.(4);
  return source.split("\n").flatMap((line) => {
    const [stream, found] = [new StringStream(line, 4, 4), [] as string[]];
    while (reading && !stream.eol()) {
      stream.start = stream.pos;
      const style = parser.token(stream, reading);
      if (style) found.push(`${style.slice(4)} ${stream.current()}`);
    }
    return found;
  });
}

describe("tokens", () => {
  test("each kind of name has its colour", () => {
    expect(colours("emit Won(n: :board.top(#pile)[:count] + f($k, 1.5s) as :Text) // so")).toEqual([
      ...["keyword emit", "message Won", "label n", "board :board.top", "tag #pile"],
      ...["selector :count", "call f", "constant $k", "number 1.5s", "keyword as", "type :Text"],
      "comment // so",
    ]);
  });

  test("a text runs over lines, doubled quotes and slashes", () => {
    expect(colours("'it''s // [\n\nstill''\n' let")).toEqual([
      ...["text 'it''s // [", "text still''", "text '", "keyword let"],
    ]);
  });

  test("a reserved word is no keyword as a label or a member", () => {
    expect(colours("f(to: trip.to)")).toEqual(["call f", "label to"]);
  });

  test("a linking word is a keyword only where no variable could stand", () => {
    expect(colours("c where where")).toEqual(["keyword where"]);
  });

  test("an unclosed bracket ends at the next declaration", () => {
    const { declarations } = outline("on A {\n    f([1,\nfunction g() be 1\non B { ) }");
    expect(declarations.map(({ name }) => name.text)).toEqual(["A", "g", "B"]);
  });

  test("every bracket of every bundled game finds its partner", () => {
    const brackets = bundledGames().flatMap((source) => parse(source).tokens);
    expect(brackets.length).toBeGreaterThan(10_000);
    expect(brackets.filter(({ kind, closed }) => kind === "open" && !closed)).toEqual([]);
  });
});

describe("folding", () => {
  function folded(source: string): string | null {
    const [file, at] = marked(source);
    const fold = foldAt(file, {
      from: startOfLine(file.source, at),
      to: endOfLine(file.source, at),
    });
    return fold && `${file.source.slice(0, fold.from)}…${file.source.slice(fold.to)}`;
  }

  test.each([
    ["‸on A {\n    emit B('}')\n}\non C {}", "on A {…}\non C {}"],
    ["‸function f() be\n    1 +\n    2\n\n// g\non A {}", "function f() be…\n\n// g\non A {}"],
    ["on A {\n‸    f([\n        1\n    ])\n}", "on A {\n    f([…])\n}"],
    ["‸// ---- A ----\non A {}\n\n// ---- B ----\n", "// ---- A ----…\n\n// ---- B ----\n"],
    ["// ---- A ----\n‸// ---- B ----\non B {}\n", "// ---- A ----\n// ---- B ----…\n"],
    ["‸function f() be [1]\non A {}", null],
    ["‸// ---- Empty ----\n\n// ---- B ----", null],
    ["function f() be '\n‸on A {\n}'", null],
  ])("%j", (source, expected) => expect(folded(source)).toBe(expected));
});

describe("indenting", () => {
  test.each([
    ["on A {‸", "", 4],
    ["on A {\n    if b {‸", "}", 4],
    ["on A {\n    if b and\n        c {‸", "", 8],
    ["on A {\n    let x be 1 +‸", "", 8],
    ["on A {\n    let x be 1 +\n        2‸", "", 4],
    ["on A {\n    emit B(spec: [a: 1,‸", "", 8],
    ["function f() be‸", "", 4],
    ["function f() be\n    1 when a‸", "otherwise 2", 4],
    ["function f() be\n    1‸", "", 0],
    ["function f() be 'a‸b'", "b'", null],
  ])("%j then %j", (source, text, columns) => {
    expect(indentAt(...marked(source), text)).toBe(columns);
  });

  test("it agrees with nearly every line of the bundled games", () => {
    const agreements = bundledGames().flatMap((source) => {
      const file = outline(source);
      return [...source.matchAll(/^( *)(\S.*)/gm)]
        .filter(({ index }) => !isInText(file, index))
        .map((line) => indentAt(file, line.index, line[0]) === line[1]?.length);
    });
    expect(agreements.filter(Boolean).length / agreements.length).toBeGreaterThan(0.98);
  });
});

describe("replacing the text", () => {
  function applied(old: string, fresh: string): string {
    return difference(old, fresh).reduceRight(
      (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
      old,
    );
  }

  test("formatting touches only the spaces", () => {
    expect(difference("a+b\n  c", "a + b\nc").map(({ insert }) => insert)).toEqual([" ", " ", ""]);
  });

  test("the lines between two edits are left alone", () => {
    expect(difference("one 1\nkept\ntwo 2\n", "one 5\nkept\ntwo 7\n")).toEqual([
      { from: 4, to: 5, insert: "5" },
      { from: 15, to: 16, insert: "7" },
    ]);
  });

  test("the changes always lead to the new text", () => {
    const roll = dice(5);
    const pieces = ["a", "b", "c\n", "\n", "  ", "🂡", "🂢", "let x\n"];
    const text = () => Array.from({ length: roll(14) }, () => pieces[roll(8)]).join("");
    for (let round = 0; round < 2000; round += 1) {
      const [old, fresh] = [text(), text()];
      expect(applied(old, fresh)).toBe(fresh);
    }
  });
});

test("a column counts code points, and a place past the end is the end", () => {
  const text = Text.of(cleaned("\ufeffa\r\n'🂡' x").split("\n"));
  expect(text.sliceString(offsetOf(text, 2, 5))).toBe("x");
  expect([offsetOf(text, 1, 99), offsetOf(text, 9, 99)]).toEqual([1, text.length]);
});
