import { expect, test } from "vitest";
import { Errands, frames } from "./tabletop.ts";
import type { Command, Commands, Part } from "./tabletop-messages.ts";

test.each(["4 Ember Fox\n", '"\\', "🦊é", "狐"])(
  "a long deck of %j goes in small parts",
  (line) => {
    const deck = line.repeat(40_001);
    const message: Commands = {
      type: "commands",
      id: "a",
      commands: [{ type: "DECK_SELECT", deck }],
    };
    const parts = frames(message) as Part[];
    for (const part of parts) {
      expect(new TextEncoder().encode(JSON.stringify(part)).length).toBeLessThanOrEqual(16_384);
      expect(part.text).not.toMatch(/\p{Surrogate}/u);
    }
    expect(JSON.parse(parts.map(({ text }) => text).join(""))).toEqual(message);
  },
);

test("only unanswered commands are sent again, in order and under their own ids", async () => {
  const sent: (Commands | Part)[] = [];
  const errands = new Errands((frame) => sent.push(frame));
  errands.resume();
  const first = errands.send([{ type: "SHUFFLE" }]);
  void errands.send([{ type: "NEXT_TURN" }]);
  errands.answer(sent[0]?.id ?? "", [{ code: "RespOk" }]);
  errands.pause();
  void errands.send([{ type: "CONCEDE" }]);
  expect(sent).toHaveLength(2);
  errands.resume();
  expect(sent.slice(2)).toMatchObject([sent[1], { commands: [{ type: "CONCEDE" }] }]);
  expect(await first).toEqual([{ code: "RespOk" }]);
});

test("more commands than a message takes still run last to first", async () => {
  const sent: Commands[] = [];
  const errands = new Errands((frame) => sent.push(frame as Commands));
  errands.resume();
  const draws = Array.from(
    { length: 300 },
    (_, number): Command => ({ type: "DRAW_CARDS", number }),
  );
  const replies = errands.send(draws);
  expect(sent.flatMap(({ commands }) => commands.toReversed())).toEqual(draws.toReversed());
  for (const [at, { id }] of sent.entries()) errands.refuse(id, "RespContextError", `${at}`);
  expect((await replies).map(({ message }) => message).join("")).toBe(
    "1".repeat(44) + "0".repeat(256),
  );
});
