import { expect, test } from "vitest";
import { stateRows } from "./changes.ts";

const kept = (key: string, value: string, seat: number | null = null) => ({ seat, key, value });

test("new, changed and deleted keys say what they were", () => {
  const before = [kept("debt", "0"), kept("same", "1"), kept("wish", "#clubs")];
  const now = [kept("debt", "2"), kept("same", "1"), kept("debt", "0", 1)];
  expect(stateRows(now, before)).toEqual([
    { ...kept("debt", "2"), was: "0" },
    kept("same", "1"),
    { ...kept("wish", "nothing"), was: "#clubs" },
    { ...kept("debt", "0", 1), was: "nothing" },
  ]);
  expect(stateRows(now)).toEqual(now);
});
