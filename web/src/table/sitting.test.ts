import { expect, test } from "vitest";
import type { ClientMessage, Event, Sitter } from "../transport/messages.ts";
import { hand, offer, update, view } from "./fixtures.ts";
import { EMPTY_TABLE, Sitting } from "./sitting.ts";

const PASS = { action: "pass", cards: [], value: null };
const status = (text: string): Event => ({ kind: "status", text });
const notice = (text: string): Event => ({ kind: "notice", text, title: "" });
const quiet = () => new Promise((resolve) => setTimeout(resolve));

function sit(yours = [0], watching = false, instant = false, sitters: Sitter[] = []) {
  const seen = { state: EMPTY_TABLE, sent: [] as ClientMessage[], sounds: [] as string[] };
  const line = { send: (message: ClientMessage) => void seen.sent.push(message), close() {} };
  const sitting = new Sitting(() => line, {
    show: (state) => {
      seen.state = state;
    },
    waitOut: () => (instant ? undefined : Promise.resolve()),
    playSound: (sound) => void seen.sounds.push(sound),
    watching,
  });
  const about = {
    name: "",
    summary: "",
    players: [2],
    default_players: 2,
    options: [],
    low_wins: false,
    binding: [],
    levels: [],
    slips: [],
  };
  sitting.receive({
    type: "welcome",
    game: "",
    about,
    options: [],
    sitters,
    yours,
    hints: true,
    pictures: {},
  });
  return { sitting, seen };
}

test("input is locked from a move until it has been answered", async () => {
  const { sitting, seen } = sit();
  sitting.receive(update(view([]), { reset: true, decision: 4 }));
  await quiet();
  sitting.play(PASS);
  sitting.play(PASS);
  expect(seen.sent).toMatchObject([{ type: "play", seat: 0, decision: 4, move: PASS }]);
  const id = seen.sent[0]?.type === "play" ? seen.sent[0].id : null;
  sitting.receive({ type: "refusal", id, code: "rejected", reason: "No." });
  expect(seen.state).toMatchObject({ locked: false, refusal: { reason: "No." } });
});

test("a notice holds back whatever came after it", async () => {
  const { sitting, seen } = sit();
  const events = [status("before"), notice("Read me"), status("after")];
  sitting.receive(update(view([], { status: "after" }), { reset: true, events }));
  await quiet();
  expect(seen.state).toMatchObject({ locked: true, picture: { view: { status: "before" } } });
  seen.state.interruption?.resume();
  await quiet();
  expect(seen.state).toMatchObject({ locked: false, picture: { view: { status: "after" } } });
});

test("nothing of a cancelled run is shown after a reset", async () => {
  const { sitting, seen } = sit();
  sitting.receive(update(view([], { status: "old" }), { reset: true, events: [notice("Old")] }));
  await quiet();
  const stale = seen.state.interruption;
  sitting.receive(update(view([], { status: "new" }), { reset: true }));
  await quiet();
  stale?.resume();
  await quiet();
  expect(seen.state).toMatchObject({ interruption: null, picture: { view: { status: "new" } } });
});

test("in hot-seat the next hand is not drawn until the curtain is lifted", async () => {
  const { sitting, seen } = sit([0, 1]);
  sitting.receive(update(view([hand(0, ["AS"]), hand(1, 1)], { to_act: [1] }), { reset: true }));
  seen.state.interruption?.resume();
  await quiet();
  expect(seen.sent).toEqual([{ type: "look", seat: 1 }]);
  sitting.receive(
    update(view([hand(0, 1), hand(1, ["2C"])], { seat: 1, to_act: [1] }), { reset: true }),
  );
  await quiet();
  expect(seen.state).toMatchObject({ picture: null, interruption: { kind: "curtain", seat: 1 } });
  seen.state.interruption?.resume();
  await quiet();
  expect(seen.state).toMatchObject({ locked: false, picture: { view: { seat: 1 } } });
});

test("another seat's move does not interrupt a choice that is still open", async () => {
  const { sitting, seen } = sit();
  sitting.receive(update(view([], { to_act: [0, 1] }), { reset: true, decision: 3 }));
  await quiet();
  const { question } = seen.state;
  const events: Event[] = [{ kind: "acted", seat: 1, action: null }];
  sitting.receive(update(view([]), { events, decision: 3 }));
  expect(seen.state).toMatchObject({ locked: false, question });
  await quiet();
  expect(seen.sounds).toEqual(["turn"]);
});

test("a hint for an earlier decision is dropped", async () => {
  const { sitting, seen } = sit();
  sitting.receive(update(view([]), { reset: true, decision: 3 }));
  await quiet();
  sitting.receive({ type: "hint", decision: 2, move: PASS });
  expect(seen.state.hint).toBeNull();
  sitting.receive({ type: "hint", decision: 3, move: PASS });
  expect(seen.state.hint?.move).toBe(PASS);
});

test("a watcher is not held up by a notice, and cannot move", async () => {
  const { sitting, seen } = sit([0], true);
  sitting.receive(update(view([]), { reset: true, events: [notice("Read me")] }));
  await quiet();
  sitting.play(PASS);
  expect(seen).toMatchObject({ state: { interruption: null, locked: false }, sent: [] });
});

test("an instant table goes through its beats in one go, and so is drawn once", () => {
  const { sitting, seen } = sit([0], false, true);
  const events = [status("First"), { kind: "pause" } as const, status("Second")];
  sitting.receive(update(view([], { status: "Second" }), { reset: true, events }));
  expect([seen.state.locked, seen.state.picture?.view.status]).toEqual([false, "Second"]);
});

test.each([
  ["it is the only choice", [], false, 1],
  ["there is another", [offer("play", { cards: ["AS"] })], false, 0],
  ["a move has just been taken back", [], true, 0],
])("an automatic offer, when %s", async (_, others, reset, plays) => {
  const { sitting, seen } = sit();
  const offers = [offer("pass", { automatic: true }), ...others];
  sitting.receive(
    update(view([hand(0, ["AS"])], { offers }), { reset, can_undo: true, decision: 4 }),
  );
  await quiet();
  expect(seen.sent).toMatchObject(Array(plays).fill({ type: "play", decision: 4, move: PASS }));
  expect(seen.state.locked).toBe(plays > 0);
});

test.each([
  ["a bot", true, 1],
  ["a person elsewhere, who could time it", false, 0],
])("an automatic offer, against %s", async (_, bot, plays) => {
  const { sitting, seen } = sit([0], false, false, [
    { name: "Ada", bot: false },
    { name: "Bo", bot },
  ]);
  const offers = [offer("pass", { automatic: true })];
  sitting.receive(update(view([hand(0, ["AS"])], { offers })));
  await quiet();
  expect([seen.sent.length, seen.state.locked]).toEqual([plays, plays > 0]);
});

test("a player who sits out can skip all that holds the table up, until they are back", async () => {
  const { sitting, seen } = sit();
  const seat = (active: boolean): Event => ({
    kind: "seat",
    seat: 0,
    score: null,
    active,
    controller: 0,
  });
  const events = [seat(false), notice("Watched"), notice("Skipped"), seat(true), notice("Back")];
  sitting.receive(update(view([]), { reset: true, events }));
  await quiet();
  sitting.skip();
  seen.state.interruption?.resume();
  await quiet();
  expect(seen.state).toMatchObject({ skipping: false, interruption: { notice: { text: "Back" } } });
});
