import { expect, test } from "vitest";
import { API } from "./fixtures.ts";
import { slipsIn } from "./slips.ts";

test.each([
  ["posible.add(topcard)", "posible", "Did you mean `possible`?"],
  ["currPlayerId = 2", "currPlayerId", "Did you mean `currplayerid`?"],
  ["topcard.color === RED", "RED", "`Constants.RED`"],
  ["Constants.Red", "Red", "Did you mean `RED`?"],
  ["const top = stack[0].get(0); top.colour", "colour", "`top` has no `colour`"],
  ["for (const move of possible) move.colr", "colr", "Did you mean `color`?"],
  ["possible.removeIf((move) => move.colr)", "colr", "Did you mean `color`?"],
  ["possible.length", "length", "Did you mean `size`?"],
  ["possible.size > 0", "size", "write `size()`"],
  ["topcard.color()", "color", "not a function"],
  ["othercount.size()", "size", "`.length`"],
  ["stack[0][1]", "stack[0][1]", "`.get(index)`"],
  ["topcard == lastaction", "==", "`.equals(…)`"],
  ["possible.add(CKarte(1))", "CKarte", "`new CKarte(…)`"],
  ["console.log(1)", "console", "`println`"],
  ["{ let seat = 1; } println(seat)", "seat", "not defined"],
  ["startcount[0] = 5", "startcount", "put `//#Start` on its first line"],
  ["\ufeff // # START\npossible.size()", "possible", "A start rule has no `possible`"],
  ["// Five\n//#Start", "//#Start", "first line"],
  ["// Start\n", "// Start", "is `//#Start`"],
  ["memory.put('moves', possible)", "possible", "`instance.copyPossible()`"],
  ["othercount[0] += 1", "othercount", "Use `addcards`."],
  ["topcard.color++", "topcard", "Changing `topcard.color` has no effect"],
  ["let output = '🂡'", "output", "the game never sees"],
  ["println('🂡', wn)", "wn", "not defined"],
])("%j is warned of at %s", (text, marked, words) => {
  const found = slipsIn(text, API).map(({ line, column, length, message }) => {
    const letters = [...(text.split("\n")[line - 1] ?? "")];
    return [letters.slice(column - 1, column - 1 + length).join(""), message];
  });
  expect(found).toEqual([[marked, expect.stringContaining(words)]]);
});

test.each([
  "//#Start\nif (won >= 0) startcount[won]++",
  "for (i = 0; i < 2; i++) addcards[i] = othercount[i] ** 2",
  "for (move of possible) println(move)",
  "later(); function later() { { var seat = 1; } return seat + arguments.length }",
  "const { color, stack: pile } = topcard; println(color + pile)",
  "const stack = [[1]]; stack[0][0] = 2",
  "try { println(1) } catch (error) { println(error) }",
  "var output = 'seen'; memory.put('moves', instance.copyPossible())",
  "memory.get('any').thing; topcard === null; typeof maybe; output.length",
  "const counts = []; counts[othercount[0]] = 1; counts[topcard.color]++",
  "var one = other, other = one; one.anything",
  "// Start with the winner\nconst card = new CKarte(1); card.color = 2",
])("%j is sound", (text) => {
  expect(slipsIn(text, API)).toEqual([]);
});
