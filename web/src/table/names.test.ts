import { expect, test } from "vitest";
import { withNames } from "./names.ts";

const SITTERS = ["You", "Wren"].map((name) => ({ name, bot: name !== "You" }));

test.each([
  ["Pot of 20 to {seat0}.", "Pot of 20 to you."],
  ["{seat0} gave {seat1} a card. {seat0} won.", "You gave Wren a card. You won."],
  ["Declarer: {seat0}", "Declarer: You"],
  ["{seat0}'s turn, then {seat1}'s", "Your turn, then Wren's"],
  ["It is {seat0}’s lead", "It is your lead"],
  ["Trick to {seat7}'s side", "Trick to {seat7}'s side"],
])("the viewer's name fits the sentence %s", (written, read) => {
  expect(withNames(written, SITTERS)).toBe(read);
});
