import { describe, expect, test } from "vitest";
import type { View, ZoneView } from "../../transport/messages.ts";
import { aimedAt } from "../dropping.ts";
import { hand, offer, view, zone } from "../fixtures.ts";
import { isPatience, planPatience } from "./patience.ts";
import { type Box, CARD_RATIO } from "./plan.ts";
import { lie } from "./poses.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const lying = (backs: number, faces: number) =>
  upTo(backs + faces).map((at) => ({ key: null, face: at < backs ? null : {}, playedBy: null }));

function klondike(columns = 7, held = 1, rest: Partial<View> = {}): View {
  const zones = [
    zone("stock", 24, { position: "nw" }),
    zone("waste", [], { position: "nw", fan: 3 }),
    ...upTo(4).map((n) => zone(`home${n}`, [], { position: "ne", why: "By suit." })),
    ...upTo(columns).map((n) => zone(`column${n}`, held, { layout: "cascade", why: "Down." })),
  ];
  const offers = [offer("Resign", { area: "table" })];
  return view(zones, { status: "Drag or click a card to move it.", offers, ...rest }, 1);
}

function plan(shown: View, width: number, height: number) {
  const measure = (text: string, size: number) => text.length * size * 0.55;
  const known = { capacity: new Map(), holdings: new Map(), names: ["You"], ending: null };
  const aids = ["undo", "hint"] as const;
  const pieces =
    planPatience({ view: shown, ...known, aids, width, height, measure })?.pieces ?? [];
  return { pieces, zones: pieces.filter((piece) => piece.kind === "zone") };
}

function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > 0.5 && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;
}

describe.each([
  [1280, 748, 115],
  [768, 972, 90],
  [390, 792, 50],
  [844, 352, 65],
  [568, 282, 44],
  [320, 516, 40],
])("a patience on a felt of %i by %i", (width, height, least) => {
  test("has large cards, and nothing outside the felt or on anything else", () => {
    const { pieces, zones } = plan(klondike(), width, height);
    expect(zones[0]?.spot.cardWidth).toBeGreaterThan(least);
    const strays = pieces.filter(
      ({ box }, at) =>
        Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < 0 ||
        pieces.slice(0, at).some((other) => overlap(box, other.box)),
    );
    expect(strays.map(({ id }) => id)).toEqual([]);
  });

  test("keeps its zones in place as columns grow and the status changes", () => {
    const corners = (shown: View) =>
      plan(shown, width, height).zones.map(({ box }) => [box.x, box.y, box.width]);
    expect(corners(klondike(7, 19, { status: "" }))).toEqual(corners(klondike()));
  });

  test("holds the longest column of Klondike, with its backs closer than its faces", () => {
    const column = plan(klondike(), width, height).zones.find(({ id }) => id === "zone:column6");
    if (!column) throw new Error("no plan");
    const { spot, box } = column;
    const ys = lie(spot, box, lying(6, 13)).poses.map(({ y }) => y);
    const strip = (at: number) => ((ys[at + 1] ?? 0) - (ys[at] ?? 0)) / spot.cardWidth;
    const foot = (ys.at(-1) ?? 0) + (spot.cardWidth * CARD_RATIO) / 2;
    expect(foot).toBeLessThan(box.y + box.height + 0.5);
    expect(strip(6)).toBeGreaterThan(Math.max(0.2, 2 * strip(0)));
  });
});

test("a table with a second seat, a hand or a grid is no patience", () => {
  const usual = klondike();
  const others: Partial<View>[] = [
    { seats: view([]).seats },
    { zones: [...usual.zones, hand(0, 3)] },
    { offers: [offer("bid", { values: [] })] },
  ];
  expect(isPatience(usual)).toBe(true);
  expect(others.filter((other) => isPatience({ ...usual, ...other }))).toEqual([]);
});

test("too many columns are left to the layout that can shrink the whole table", () => {
  expect(plan(klondike(30), 390, 792).pieces).toEqual([]);
});

describe("a dropped card", () => {
  const landings = plan(klondike(), 1280, 748).zones.map(({ spot, box }) => ({
    zone: spot.zone,
    box,
  }));
  const drop = (on: string, across: number, goal: string): ZoneView["id"] | undefined => {
    const { x = 0, y = 0, width = 0 } = landings.find(({ zone }) => zone.id === on)?.box ?? {};
    const card = { x: x + across * width, y, width, height: width * CARD_RATIO };
    const pointer = { x: card.x + width / 2, y: y + width / 2 };
    return aimedAt(landings, card, pointer, (id) => id === goal)?.id;
  };

  test("goes to a zone that takes it, even if most of it is over the next", () => {
    expect(drop("column2", 0.8, "column2")).toBe("column2");
    expect(drop("column2", 1.1, "column2")).toBe("column3");
  });

  test("finds its own among piles with one reason, but not among columns", () => {
    expect(drop("home0", 0, "home3")).toBe("home3");
    expect(drop("column0", 0, "column5")).toBe("column0");
  });

  test("is meant for nothing on the bare felt", () => {
    expect(drop("column6", 1.2, "column6")).toBeUndefined();
  });
});
