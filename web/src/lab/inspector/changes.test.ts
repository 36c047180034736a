import { expect, test } from "vitest";
import type { Inspection, PastMove } from "../../transport/messages.ts";
import { remember, stateRows, truthBefore } from "./changes.ts";

const kept = (key: string, value: string, seat: number | null = null) => ({ seat, key, value });
const at = (position: number) =>
  ({ position, seed: "7", truth: { round: position } }) as Inspection;
const move = () => ({ seat: 0, action: "play" }) as PastMove;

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

test("a move is compared only with the position before it in the same game", () => {
  const moves = [move(), move(), move()];
  remember(at(0), []);
  remember(at(1), moves);
  expect([1, 2, 3].map((n) => truthBefore(at(n), moves)?.round)).toEqual([0, 1, undefined]);
  const rerun = [move(), move()];
  remember(at(2), rerun);
  expect([1, 2].map((n) => truthBefore(at(n), rerun))).toEqual([null, null]);
});
