import { expect, test } from "vitest";
import { listed, missed } from "./people.ts";

const lines = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, at) => ({ name: "Ada", text: String(from + at) }));

test("after any absence, exactly the remarks made meanwhile are new", () => {
  const latestOf = (count: number) => lines(Math.max(0, count - 5), count);
  for (let heard = 0; heard < 12; heard++) {
    for (let said = heard; said < 20; said++) {
      const expected = lines(Math.max(heard, said - 5), said);
      expect(missed(latestOf(heard), latestOf(said))).toEqual(expected);
    }
  }
});

test("a name written from right to left is isolated from its neighbours", () => {
  expect(listed(["Ada", "ليلى"])).toBe("Ada and \u2068ليلى\u2069");
});
