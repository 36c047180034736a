import { expect, test } from "vitest";
import type { Event, View } from "../transport/messages.ts";
import { back, card, hand, update, view, zone } from "./fixtures.ts";
import { pace } from "./pacing.ts";
import { apply, bareTable, cardsIn, land, type Picture, settle, shownFace } from "./picture.ts";
import { displayOrder } from "./sorting.ts";

const pictureOf = (shown: View) => settle(bareTable(shown), shown);
const bots = (seat: number) => seat !== 0;
const ids = (picture: Picture, id: string) => cardsIn(picture, id).map((held) => held.id);
const moved = (source: string, destination: string, name: string, up = true): Event => ({
  kind: "moved",
  source,
  destination,
  cards: [{ ...card(name), lands_up: up }],
});

test("a played card keeps its element, and so do the cards left behind", () => {
  const before = pictureOf(view([hand(0, ["2C", "QS", "AH"]), zone("trick", [])]));
  const after = apply(before, moved("hand0", "trick", "QS"));
  expect([ids(after, "hand0"), ids(after, "trick")]).toEqual([[0, 2], [1]]);
  expect(ids(before, "hand0")).toEqual([0, 1, 2]);
});

test("a card that the source does not show is its topmost face-down one", () => {
  const mixed = zone("deck", 2);
  const before = pictureOf(
    view([{ ...mixed, cards: [...mixed.cards, card("AS")] }, zone("out", [])]),
  );
  expect(ids(apply(before, moved("deck", "out", "7D")), "out")).toEqual([1]);
});

test("a card that lands face down shows its face until it has landed", () => {
  const flying = apply(
    pictureOf(view([zone("trick", ["KD"])])),
    moved("trick", "won", "KD", false),
  );
  expect(cardsIn(flying, "won").map(shownFace)).toEqual([card("KD").face]);
  expect(cardsIn(land(flying), "won").map(shownFace)).toEqual([null]);
});

test("rearranging follows face-up cards and turns the others where they lie", () => {
  const before = pictureOf(view([zone("row", ["2C", "3C", "4C"])]));
  const cards = [card("4C"), back("row/1"), card("3C")];
  expect(ids(apply(before, { kind: "arranged", zone: "row", cards }), "row")).toEqual([2, 0, 1]);
});

test("the viewer's hand is sorted by suit and rank unless the rules ordered it", () => {
  const names = ["AH", "10C", "KH", "2S", "9C", "JC"];
  const held = hand(0, names);
  const cards = cardsIn(pictureOf(view([held])), "hand0");
  const keys = (ordered: boolean) => displayOrder({ ...held, ordered }, cards).map((c) => c.key);
  expect(keys(false)).toEqual(["9C", "10C", "JC", "2S", "KH", "AH"]);
  expect(keys(true)).toEqual(names);
});

test("the last card of a trick is held in sight before the trick is swept", () => {
  const before = pictureOf(view([hand(0, ["AS"]), zone("trick", ["KS"]), zone("won", 0)]));
  const events = [
    moved("hand0", "trick", "AS"),
    moved("trick", "won", "KS", false),
    moved("trick", "won", "AS", false),
  ];
  const after = view([hand(0, []), zone("trick", []), zone("won", 2)]);
  const held = pace(before, update(after, { events }), bots, null).filter((beat) => beat.readingMs);
  expect(held.map((beat) => cardsIn(beat.picture, "trick").length)).toEqual([2]);
});

test("a last trick is swept whole, and the summary comes before the next deal", () => {
  const trick = zone("trick", ["KS", "AS"], { layout: "trick" });
  const before = pictureOf(view([hand(0, []), trick, zone("won", 0), zone("stock", 9)]));
  const taken = ["AS", "KS"].map((name) => ({ ...card(name), lands_up: false }));
  const dealt = Array(9).fill({ key: null, face: null, lands_up: false });
  const panel = { id: "sum", title: "Deal 1", rows: [["Total"]], pinned: false };
  const events: Event[] = [
    { kind: "pause" },
    { kind: "moved", source: "trick", destination: "won", cards: taken },
    { kind: "panel", panel, open: true },
    { kind: "moved", source: "stock", destination: "hand0", cards: dealt },
  ];
  const after = view([hand(0, 9), zone("trick", []), zone("won", 2), zone("stock", 0)]);
  const beats = pace(before, update(after, { events }), bots, null);
  const sizes = beats.map((beat) => cardsIn(beat.picture, "trick").length);
  expect(sizes.filter(Boolean)).toEqual([2]);
  const summary = beats.find((beat) => beat.reading)?.picture ?? before;
  expect([ids(summary, "won"), ids(summary, "hand0")]).toEqual([[0, 1], []]);
});

test("a trick that a bot collects is held in sight first", () => {
  const played = pictureOf(view([hand(0, ["AS"]), zone("trick", []), zone("won", 0)]));
  const before = land(apply(played, moved("hand0", "trick", "AS")));
  const events: Event[] = [
    { kind: "acted", seat: 1, action: null },
    moved("trick", "won", "AS", false),
  ];
  const after = view([hand(0, []), zone("trick", []), zone("won", 1)]);
  const inSight = pace(before, update(after, { events }), bots, 1)
    .filter((beat) => cardsIn(beat.picture, "trick").length > 0)
    .reduce((sum, beat) => sum + (beat.readingMs ?? 0), 0);
  expect(inSight).toBeGreaterThan(1000);
});

test("a bot is given time to think, and a person's own move is not held up", () => {
  const shown = view([]);
  const reading = (seat: number) =>
    pace(
      pictureOf(shown),
      update(shown, { events: [{ kind: "acted", seat, action: null }] }),
      bots,
      null,
    )
      .map((beat) => beat.readingMs ?? 0)
      .reduce((sum, ms) => sum + ms);
  expect(reading(0)).toBe(0);
  expect(reading(1)).toBeGreaterThan(400);
});

test("dealing 512 cards takes no more than a few seconds", () => {
  const cards = Array.from({ length: 512 }, () => ({ key: null, face: null, lands_up: false }));
  const events: Event[] = [
    { kind: "began", counts: [["deck", 512]] },
    { kind: "moved", source: "deck", destination: "out", cards },
  ];
  const after = view([zone("deck", 0), zone("out", 512)]);
  const beats = pace(bareTable(after), update(after, { events }), bots, null);
  expect(beats.reduce((sum, beat) => sum + (beat.motionMs ?? 0), 0)).toBeLessThan(2500);
  expect(beats.at(-1)?.picture.nextId).toBe(512);
});
