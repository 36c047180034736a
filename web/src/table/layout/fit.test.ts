import { describe, expect, test } from "vitest";
import type { View, ZoneView } from "../../transport/messages.ts";
import { hand, offer, view, zone } from "../fixtures.ts";
import { faults, overlap, plan, THIRTEEN, upTo } from "./fixtures.ts";
import type { Plan } from "./plan.ts";
import { lie } from "./poses.ts";
import { seating } from "./seating.ts";

const COMPASS = ["nw", "n", "ne", "w", "center", "e", "sw", "s", "se"] as const;
const backs = (count: number) => Array(count).fill({ face: null, playedBy: null });

function trickGame(players: number, rest: Partial<View> = {}): View {
  const zones = upTo(players).flatMap((seat) => [
    hand(seat, seat === 0 ? THIRTEEN : 13),
    zone(`won${seat}`, 4, { owner: seat, badge: { text: "4 tricks", color: "blue" } }),
  ]);
  const offers = upTo(6).map((bid) => offer(`Bid ${bid}`, { area: 0 }));
  const trick = zone("trick", ["2C", "3C"], { layout: "spread" });
  return view([trick, ...zones], { status: "Hearts are trumps", offers, ...rest }, players);
}

describe.each([
  [1440, 848],
  [390, 792],
  [844, 352],
  [320, 516],
])("on a felt of %i by %i", (width, height) => {
  test.each(upTo(9).map((index) => index + 1))("%i seats fit in every layout", (players) => {
    for (const player_layout of ["aroundTable", "bottom", "ring"] as const) {
      const planned = plan(trickGame(players, { player_layout }), width, height);
      expect(faults(planned, width, height)).toEqual([]);
    }
  });

  test("64 zones holding 512 cards fit", () => {
    const zones = upTo(64).map((index): ZoneView => {
      const place =
        index < 36
          ? { position: COMPASS[index % 9] ?? "center", row: Math.floor(index / 18) }
          : { owner: index % 4, row: index % 3 };
      const layout = index % 2 ? "pile" : "spread";
      return zone(`Zone number ${index}`, THIRTEEN.slice(0, 8), { layout, ...place });
    });
    expect(faults(plan(view(zones, {}, 4), width, height), width, height)).toEqual([]);
  });

  test("one spread of 512 cards keeps them all within its box", () => {
    const planned = plan(
      view([zone("all", 512, { layout: "spread", visibility: "public" })]),
      width,
      height,
    );
    const piece = planned.pieces.find((piece) => piece.kind === "zone");
    expect(faults(planned, width, height)).toEqual([]);
    const poses = piece ? lie(piece.spot, piece.box, backs(512)).poses : [];
    const within = poses.filter(
      (pose) => piece && overlap({ ...pose, width: 1, height: 1 }, piece.box),
    );
    expect(within).toHaveLength(512);
  });
});

test("a hand of thirteen on a phone leaves each card a strip that can be tapped", () => {
  const hands = upTo(4).map((seat) => hand(seat, seat === 0 ? THIRTEEN : 13));
  const { pieces, zoom } = plan(view(hands, {}, 4), 390, 792);
  const own = pieces.find((piece) => piece.id === "zone:hand0");
  expect(zoom).toBe(1);
  expect(own?.kind === "zone" && lie(own.spot, own.box, backs(13)).step).toBeGreaterThan(44);
});

test("the plan does not change as a hand is played out", () => {
  const boxes = (held: string[]) =>
    plan(view([hand(0, held), hand(1, 13)]), 390, 792, new Map([["hand0", 13]])).pieces.map(
      (piece) => piece.box,
    );
  expect(boxes(["AS"])).toEqual(boxes(THIRTEEN));
});

/** Four seats with no captions, and a trick. */
function bareGame(lying: ZoneView[], rest: Partial<View> = {}): View {
  const seats = upTo(4).flatMap((seat) => [
    { ...hand(seat, seat === 0 ? THIRTEEN : 13), label: "" },
    zone(`won${seat}`, 0, { owner: seat, label: "" }),
  ]);
  const zones = [zone("trick", [], { layout: "trick", label: "" }), ...seats];
  const others = zones.filter(({ id }) => !lying.some((each) => each.id === id));
  return view([...others, ...lying], rest, 4);
}

describe.each([
  [1440, 848],
  [390, 792],
  [844, 352],
])("with no captions, on a felt of %i by %i", (width, height) => {
  const seats = (shown: View) =>
    Object.fromEntries(
      plan(shown, width, height)
        .pieces.filter(({ id }) => /^(plate|zone:hand)/.test(id))
        .map(({ id, box }) => [id, box]),
    );
  const values = upTo(40).map((value) => ({ value, label: "1NT", enabled: true, span: 1 }));
  const bidding = bareGame([], {
    offers: [offer("call", { values, columns: 5 })],
    panels: [{ id: "calls", title: "Auction", rows: [["N", "E", "S", "W"]], pinned: true }],
  });

  test("the seats keep still as tricks, parcels and grids come and go", () => {
    const busy = bareGame([
      zone("trick", ["2C"], { layout: "trick", label: "" }),
      zone("won1", 4, { owner: 1, label: "" }),
    ]);
    const parcel = zone("pass1", 3, { owner: 1, label: "", layout: "spread" });
    for (const shown of [busy, bareGame([parcel]), bidding]) {
      expect(seats(shown)).toEqual(seats(bareGame([])));
    }
  });

  test("eight rows of values and a panel fit at full size", () => {
    const planned = plan(bidding, width, height);
    expect([planned.zoom, ...faults(planned, width, height)]).toEqual([1]);
  });

  test("a pack with no label makes way for the named spread that follows it", () => {
    const laid = zone("laid", ["2C", "3C", "4C"], { layout: "spread", label: "Table" });
    const planned = plan(bareGame([zone("stock", 30, { label: "" }), laid]), width, height);
    const { x = 0, width: across = 0 } =
      planned.pieces.find(({ id }) => id === "zone:laid")?.box ?? {};
    expect(Math.abs(x + across / 2 - width / 2)).toBeLessThan(across / 5);
    expect(faults(planned, width, height)).toEqual([]);
  });

  test("the rest of the pack makes way for a trick", () => {
    const trick = zone("trick", ["2C"], { layout: "trick", label: "" });
    const planned = plan(bareGame([trick, zone("stock", 4, { label: "" })]), width, height);
    const { x = 0, width: across = 0 } =
      planned.pieces.find(({ id }) => id === "zone:trick")?.box ?? {};
    expect(x + across / 2).toBeCloseTo(width / 2);
    expect(faults(planned, width, height)).toEqual([]);
  });
});

test("seats' rows are signed where a market moves them from their places", () => {
  const zones = upTo(4).flatMap((seat) => [
    hand(seat, 4),
    zone(`row${seat}`, ["2C"], { owner: seat, label: "", layout: "spread", row: 1 }),
  ]);
  const shown = view([zone("market", ["3C", "4C"], { layout: "spread" }), ...zones], {}, 4);
  const signed = ({ pieces }: Plan) =>
    pieces.flatMap((each) => (each.kind === "zone" && each.spot.signed ? [each.spot.zone.id] : []));
  expect(signed(plan(shown, 390, 792)).sort()).toEqual(["row0", "row1", "row2", "row3"]);
  expect(signed(plan(shown, 1440, 848))).toEqual([]);
});

test("seats go clockwise from the viewer", () => {
  expect(seating(view([], { seat: 2 }, 4))).toEqual({
    bottom: [2],
    left: [3],
    top: [0],
    right: [1],
  });
  expect(seating(view([], {}, 3))).toEqual({ bottom: [0], left: [1], top: [], right: [2] });
  expect(seating(view([], {}, 7))).toEqual({
    bottom: [0],
    left: [2, 1],
    top: [3, 4],
    right: [5, 6],
  });
});

/** Nine seats with two cards each. At a showdown every hand is up, and every seat has chips. */
function ringGame(showdown: boolean, rest: Partial<View> = {}): View {
  const hands = upTo(9).map((seat) => ({
    ...hand(seat, showdown || seat === 0 ? ["AS", "KS"] : 2),
    label: "",
  }));
  const board = zone("board", showdown ? THIRTEEN.slice(0, 5) : [], {
    label: "",
    layout: "spread",
  });
  const markers = showdown
    ? [...upTo(9), null].map((seat) => ({ seat, label: "", chips: 900 }))
    : [];
  const zones = [zone("stock", 29, { label: "" }), board, ...hands];
  return view(zones, { player_layout: "ring", markers, ...rest }, 9);
}

describe.each([
  [1280, 748],
  [390, 792],
  [844, 352],
])("a ring of nine on a felt of %i by %i", (width, height) => {
  const values = upTo(5).map((value) => ({ value, label: "½ pot", enabled: true, span: 1 }));
  const offers = [
    offer("Fold", { area: 0 }),
    offer("Call 900", { area: 0 }),
    offer("Raise to", { values, slider: { low: 0, high: 4, step: 1 } }),
  ];
  const busy = plan(ringGame(true, { offers, status: "The river" }), width, height);

  test("holds shown hands that can be read, chips and a slider, with nothing shrunk", () => {
    expect([busy.zoom, ...faults(busy, width, height)]).toEqual([1]);
    const shown = busy.pieces.find(({ id }) => id === "zone:hand4");
    expect(shown?.kind === "zone" && shown.spot.cardWidth).toBeGreaterThan(30);
  });

  test("keeps its plates still as all of that comes and goes", () => {
    const plates = ({ pieces }: Plan) =>
      pieces
        .filter(({ kind }) => kind === "plate")
        .map(({ box }) => [box.x, box.y].map(Math.round));
    expect(plates(busy)).toEqual(plates(plan(ringGame(false), width, height)));
  });
});

test("chips find room in the other layouts too", () => {
  const markers = [0, 1, 2, 3, null].map((seat) => ({ seat, label: "", chips: 20 }));
  const planned = plan(bareGame([], { markers }), 390, 792);
  expect(planned.pieces.filter(({ kind }) => kind === "marker")).toHaveLength(5);
  expect(faults(planned, 390, 792)).toEqual([]);
});
