import { expect, test } from "vitest";
import type { Batch } from "../transport/tabletop-messages.ts";
import { Spool } from "./spool.ts";

test("a position gives the same state whichever way it is reached", () => {
  const batches = Array.from(
    { length: 100 },
    (_, phase): Batch => ({ event_list: [{ kind: "SetActivePhase", player_id: -1, phase }] }),
  );
  const spool = new Spool(batches);
  expect(spool.length).toBe(99);
  for (const position of [0, 1, 99, 31, 32, 30, 64, 63, 0, 95, 96]) {
    const { phase, log } = spool.at(position);
    expect([phase, log.length]).toEqual([position, position + 1]);
  }
});
