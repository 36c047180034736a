import { expect, test } from "vitest";
import { offer, view } from "./fixtures.ts";
import { statusOf } from "./status.ts";

const ASKED = { house_rules: [], status: "Bo's turn", offers: [offer("next", {})] };

test("a player who is asked in another's turn is told why", () => {
  expect(statusOf(view([], { ...ASKED, current: 1 }))).toBe("Bo's turn\nYou may play out of turn.");
});

test.each([
  ["in their own turn", { current: 0 }],
  ["with no offer", { current: 1, offers: [] }],
  ["in a game without house rules", { current: 1, house_rules: null }],
])("nothing is added %s", (_, rest) => {
  expect(statusOf(view([], { ...ASKED, ...rest }))).toBe(ASKED.status);
});
