import { expect, test } from "vitest";
import type { Welcome } from "../transport/messages.ts";
import { view } from "./fixtures.ts";
import { standings, verdict } from "./verdict.ts";

test("the player is named before a partner in an earlier seat", () => {
  const sitters = ["Ada", "Wren", "You", "Heron"].map((name) => ({ name }));
  const welcome = { sitters, yours: [2] } as unknown as Welcome;
  expect(verdict([0, 2], welcome)).toBe("You and Ada win!");
  expect(verdict([1, 3], welcome)).toBe("Wren and Heron win");
});

test.each([
  [[], [2, 1, 0, 3]],
  [
    [2, 3, 0, 1],
    [2, 3, 0, 1],
  ],
  [[3], [2, 3, 1, 0]],
])("the winner comes first, then the ranking %j, then the rest by score", (ranking, order) => {
  const table = view([], { winners: [2], ranking }, 4);
  const seats = table.seats.map((seat, at) => ({ ...seat, team: null, score: at === 1 ? 5 : 0 }));
  const welcome = { sitters: [], yours: [], about: { low_wins: false } } as unknown as Welcome;
  expect(standings({ ...table, seats }, welcome).flatMap((side) => side.seats)).toEqual(order);
});
