import { expect, test } from "vitest";
import type { Welcome } from "../transport/messages.ts";
import { verdict } from "./verdict.ts";

test("the player is named before a partner in an earlier seat", () => {
  const sitters = ["Ada", "Wren", "You", "Heron"].map((name) => ({ name }));
  const welcome = { sitters, yours: [2] } as unknown as Welcome;
  expect(verdict([0, 2], welcome)).toBe("You and Ada win!");
  expect(verdict([1, 3], welcome)).toBe("Wren and Heron win");
});
