import { expect, test } from "vitest";
import { hand, offer, view } from "./fixtures.ts";
import { afterClick, obviousMove } from "./selection.ts";

/** Each text is a group's cards, with "!" if it is obvious and ">zone" if it has a destination. */
function offering(...texts: string[]) {
  const groups = texts.map((text) => {
    const [cards = "", destination = null] = text.replace("!", "").split(">");
    return { cards: cards.split(" "), destination, obvious: text.includes("!") };
  });
  return view([hand(0, ["7C", "7D", "7H", "9C", "9D"])], { offers: [offer("play", { groups })] });
}

test("a click selects a card's obvious set, from which another can take a card", () => {
  const leading = offering("7C", "7D", "7C 7D!", "9C!");
  expect(afterClick(leading, [], "7D")).toEqual(["7C", "7D"]);
  expect(afterClick(leading, ["7C", "7D"], "7C")).toEqual(["7D"]);
  expect(afterClick(leading, ["7C", "7D"], "9C")).toEqual(["9C"]);
});

test("where only pairs will do, a click swaps a card, changes the pair or lets it go", () => {
  const pairs = offering("7C 7D!", "7C 7H!", "7D 7H!", "9C 9D!");
  expect(afterClick(pairs, ["7C", "7D"], "7H")).toEqual(["7D", "7H"]);
  expect(afterClick(pairs, ["7C", "7D"], "9D")).toEqual(["9C", "9D"]);
  expect(afterClick(pairs, ["7C", "7D"], "7D")).toEqual([]);
});

test("with nothing obvious, a click selects one card and makes no move", () => {
  const plain = offering("7C 7D", "9C>left", "9C>right");
  expect(afterClick(plain, [], "7D")).toEqual(["7D"]);
  expect(obviousMove(plain, "9C")).toBeUndefined();
});

test("an obvious move belongs to its first card alone", () => {
  const run = offering("9C 7D>left", "9C 7D>right!");
  expect(obviousMove(run, "9C")).toMatchObject({ keys: ["9C", "7D"], value: "right" });
  expect(obviousMove(run, "7D")).toBeUndefined();
});
