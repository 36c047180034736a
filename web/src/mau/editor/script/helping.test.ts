import { javascriptLanguage } from "@codemirror/lang-javascript";
import { expect, test } from "vitest";
import { API } from "./fixtures.ts";
import { insertion, meaningAt, offerAt } from "./helping.ts";
import { Script } from "./reading.ts";

/** The cursor is at the bar. */
function at(marked: string): [Script, number] {
  const text = marked.replace("|", "");
  return [new Script(text, javascriptLanguage.parser.parse(text), API), marked.indexOf("|")];
}

const offered = (marked: string) => offerAt(...at(marked))?.suggestions.map(({ name }) => name);
const CARD = ["color", "equals"];

test.each([
  ["topcard.|", CARD],
  ["if (topcard?.c|) {}", CARD],
  ["stack[1].|\nprintln(1)", ["get", "size"]],
  ["stack[0].get(0).|", CARD],
  ["const copy = instance.copyPossible();\ncopy.toArray()[0].|", CARD],
  ["for (const move of possible) { move.| }", CARD],
  ["possible.removeIf(move => move.|)", CARD],
  ["possible.toArray().filter(function (move) { return move.| })", CARD],
  ["new CKarte(Constants.|, 1)", ["RED"]],
  ["memory\n  .|", ["put", "get"]],
  ["currplayerid.|", []],
])("%j offers the members of that kind of object", (marked, names) => {
  expect(offered(marked)).toEqual(names);
});

test("each kind of rule is offered its own variables, and the script's that are in scope", () => {
  const normal = offered("const mine = 1; { let inner; }\n|");
  expect(normal).toEqual(expect.arrayContaining(["possible", "println", "mine", "if", "Math"]));
  expect(normal?.filter((name) => ["won", "inner"].includes(name))).toEqual([]);
  expect(offered("//#Start\nw|")).toContain("won");
  expect(offered("//#Start\np|")).not.toContain("possible");
});

test.each(["// poss|", "println('poss|')", "const poss|", "1.|"])("%j is left alone", (marked) => {
  expect(offered(marked)).toBeUndefined();
});

test("a term is written with what must stand before it, unless that is there", () => {
  const written = (name: string, before: string) =>
    API.terms.filter((term) => term.name === name).map((term) => insertion(term, before))[0];
  expect(written("CKarte", "add(")).toMatch(/^new CKarte\(/);
  expect(written("CKarte", "add(new ")).toMatch(/^CKarte\(/);
  expect([written("RED", "return"), written("RED", "Constants.")]).toEqual([
    " Constants.RED",
    "RED",
  ]);
  expect(written("color", "topcard")).toBe(".color");
});

test("a name's help is its term's, or the comment above its definition", () => {
  const help = (marked: string) => meaningAt(...at(marked))?.helps[0];
  expect(help("stack[0].si|ze()")?.entry?.within).toBe("List");
  expect(help("// The next seat.\nconst stack = 1;\nsta|ck")).toMatchObject({
    signature: "const stack = 1;",
    summary: "The next seat.",
  });
  expect(help("unknown.si|ze")).toBeUndefined();
});
