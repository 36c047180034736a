import { expect, test } from "vitest";
import { type Side, table } from "../../state/fixtures.ts";
import { dropAt } from "./dropping.ts";
import { contains, inset, middle, outline, overlaps, TALL } from "./geometry.ts";
import { nearest } from "./pointing.ts";
import { cellAt, layLine } from "./rows.ts";
import { layOut } from "./scene.ts";

const OUTLOOK = { near: 0, watched: 1, privy: true, playing: true };
/** The board within windows of 1440x900, 1366x768, 1366x650, 390x844 and 844x390. */
const BOARDS = [
  [1104, 854],
  [1043, 722],
  [1043, 604],
  [390, 756],
  [798, 354],
].map(([width = 0, height = 0]) => ({ width, height }));
const LAPTOP = { width: 1043, height: 722 };

const named = (id: number, more = {}) => ({ id, name: `Card ${id}`, ...more });
const FORTY = Array.from({ length: 40 }, (_, id) =>
  named(id, { x: Math.floor(id / 3), y: id % 3 }),
);
const BUSY: Side = { deck: 20, hand: 5, table: FORTY, stack: [named(50)], grave: [named(51)] };
const OWN: Side = { ...BUSY, hand: Array.from({ length: 12 }, (_, at) => named(60 + at)) };

test.each([1, 2, 3, 4, 8])("%i players with forty cards each fit on every screen", (count) => {
  const state = table(OWN, ...Array(count - 1).fill(BUSY));
  for (const size of BOARDS) {
    const { mats, cards, dock } = layOut(state, size, OUTLOOK);
    const parts = mats.flatMap(({ panel, cloth, spread }) =>
      spread ? [panel, cloth, spread.hand] : [panel],
    );
    const boxes = [...parts, dock].filter((box) => box !== null);
    const clashes = boxes.filter((box, at) =>
      boxes.slice(0, at).some((other) => overlaps(box, other)),
    );
    const astray = [...boxes, ...[...cards.values()].map(({ pose }) => outline(pose))].filter(
      (box) =>
        !contains({ x: 0, y: 0, ...size }, box) ||
        box.x + box.width > size.width ||
        box.y + box.height > size.height,
    );
    expect({ mats: mats.length, clashes, astray }).toEqual({
      mats: count,
      clashes: [],
      astray: [],
    });
  }
});

test("a laptop spreads out four players clockwise, and a phone folds all but two", () => {
  const state = table(OWN, BUSY, BUSY, BUSY);
  const corners = layOut(state, LAPTOP, { ...OUTLOOK, near: 2 }).mats.map(({ player, cloth }) => [
    player,
    cloth.x > 400,
    cloth.y > 250,
  ]);
  expect(corners).toEqual([
    [2, false, true],
    [3, false, false],
    [0, true, false],
    [1, true, true],
  ]);
  const { mats } = layOut(state, { width: 390, height: 756 }, { ...OUTLOOK, watched: 3 });
  expect(mats.filter(({ spread }) => spread).map(({ player }) => player)).toEqual([0, 3]);
});

test("a card dropped on a table card goes to that card's pile and row", () => {
  const scene = layOut(table(OWN, BUSY), LAPTOP, OUTLOOK);
  for (const { spot, pose } of [...scene.cards.values()].filter(
    (laid) => laid.spot.zone === "table",
  )) {
    const { x, y } = spot.piece;
    expect(dropAt(scene, pose, [])).toMatchObject({
      player: spot.player,
      zone: "table",
      x: x - (x % 3),
      y,
    });
  }
});

test("a place in the hand is counted among the cards that stay", () => {
  const scene = layOut(table(OWN), LAPTOP, OUTLOOK);
  const [first, , third] = [...scene.cards.values()].filter(({ spot }) => spot.zone === "hand");
  if (!first || !third) throw new Error("the hand is not laid out");
  expect(dropAt(scene, { ...third.pose, x: third.pose.x + 1 }, [first.spot])).toMatchObject({
    zone: "hand",
    x: 2,
  });
});

test("an attachment lies under its host, on the host's table", () => {
  const aura = named(1, {
    x: -1,
    y: 1,
    attach_player_id: 1,
    attach_zone: "table",
    attach_card_id: 7,
  });
  const scene = layOut(table({ table: [aura] }, { table: [named(7)] }), LAPTOP, OUTLOOK);
  const [under, host] = [...scene.cards.values()].sort((a, b) => a.pose.z - b.pose.z);
  expect([under?.spot.id, host?.spot.id]).toEqual([1, 7]);
  expect(under && host && overlaps(inset(outline(under.pose), 10), outline(host.pose))).toBe(true);
});

const PHONE = { width: 390, height: 756 };
const lands = (count: number, tapped: boolean) =>
  Array.from({ length: count }, (_, id) => named(id, { x: id * 3, y: 2, tapped }));

test.each([5, 7, 10, 14])("%i tapped lands lie clear, where they lay upright", (count) => {
  const others = [named(50, { y: 0 }), named(51, { y: 1 })];
  for (const size of [PHONE, LAPTOP]) {
    const [upright, tapped = []] = [false, true].map((turned) => {
      const state = table({ table: [...lands(count, turned), ...others] }, {});
      const laid = [...layOut(state, size, OUTLOOK).cards.values()];
      return laid.filter(({ spot }) => spot.zone === "table").map(({ pose }) => pose);
    });
    const boxes = tapped.map((pose) => outline(pose, true));
    const covered = boxes.filter((box, at) => boxes.slice(0, at).some((b) => overlaps(box, b)));
    expect([boxes.length, covered]).toEqual([count + 2, []]);
    for (const [at, pose] of tapped.entries()) expect(upright?.[at]?.x).toBeCloseTo(pose.x);
  }
});

test("on a phone an empty row gives its height to the cards, and can still be dropped into", () => {
  const scene = layOut(table({ table: lands(7, true) }, {}), PHONE, OUTLOOK);
  const own = scene.rows.filter(({ player }) => player === 0);
  expect(own.map(({ y }) => y)).toEqual([0, 1, 2, 2]);
  expect(own[2]?.cardWidth).toBeGreaterThan(55);
  const drops = own.map(({ box }) => dropAt(scene, { x: box.x + 9, y: middle(box).y }, []));
  const ends = own.map(({ cells }) => cells.at(-1)?.pile);
  expect(drops.map((drop) => drop?.y)).toEqual([0, 1, 2, 2]);
  expect(drops[3]?.x).toBe(3 * (own[2]?.cells.filter(({ occupied }) => occupied).length ?? 0));
  expect(ends).toEqual([0, 0, 7, 7]);
});

test("in a line that is too short, tapped cards take the room that upright ones can spare", () => {
  const heaps = Array.from({ length: 10 }, (_, pile) => ({ pile, spread: 0, tapped: pile < 4 }));
  const cells = layLine(heaps, 760, 60).filter(({ occupied }) => occupied);
  const cramped = cells.filter(({ pile, width }) => width < 60 * (pile < 4 ? TALL : 1));
  expect([cells.length, cramped]).toEqual([10, []]);
});

test("a tap moves no card in a row with room to spare", () => {
  const lay = (tapped: boolean) =>
    layLine(
      [0, 1, 3].map((pile) => ({ pile, spread: 0, tapped: tapped && !pile })),
      600,
      60,
    );
  expect(lay(true)).toEqual(lay(false));
});

test("a pile far along a row stays in sight, with room after it for another", () => {
  const cells = layLine(
    [
      { pile: 0, spread: 0 },
      { pile: 333_333, spread: 0 },
    ],
    600,
    60,
  );
  expect(cells.map(({ occupied }) => occupied)).toEqual([true, false, true, false]);
  expect([cellAt(cells, 540)?.pile, cellAt(cells, 599)?.pile]).toEqual([333_333, 333_334]);
});

test("an arrow key keeps to its row before it strays to a nearer card", () => {
  const [inRow, above] = [
    { x: 200, y: 0 },
    { x: 40, y: -90 },
  ];
  expect(nearest({ x: 0, y: 0 }, { x: 1, y: 0 }, [above, inRow, { x: -50, y: 0 }])).toBe(inRow);
});
