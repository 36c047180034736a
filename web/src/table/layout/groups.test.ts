import { describe, expect, test } from "vitest";
import { hand, view } from "../fixtures.ts";
import { planTable } from "./fit.ts";
import { CARD_RATIO } from "./plan.ts";
import { lie } from "./poses.ts";

const SCREENS = { desktop: [1280, 750], phone: [390, 790], sideways: [844, 350] } as const;
const HANDS = [[11], [3, 8], [3, 3, 5], [3, 3, 3, 2], [4, 4, 3], [5, 5, 1], [10, 1], [3, 3, 2, 2]];

function laid(sizes: number[], [width, height]: readonly [number, number], label = "Run") {
  const names = sizes.map((size, group) => Array.from({ length: size }, (_, n) => `${group}${n}S`));
  const groups = names.map((cards) => ({ cards, label, color: "green" as const }));
  const zones = [{ ...hand(0, names.flat()), groups }, hand(1, 10)];
  const { pieces } = planTable({
    view: view(zones),
    capacity: new Map([["hand0", 11]]),
    holdings: new Map([["hand0", "faces"]]),
    names: ["You", "Ada"],
    aids: ["undo", "hint"],
    ending: null,
    width,
    height,
    measure: (text, size) => text.length * size * 0.55,
  });
  const piece = pieces.find(({ id }) => id === "zone:hand0");
  if (piece?.kind !== "zone") throw new Error("the hand is not drawn");
  const cards = piece.spot.zone.cards.map((card) => ({ ...card, playedBy: null }));
  return { ...lie(piece.spot, piece.box, cards), box: piece.box, width: piece.spot.cardWidth };
}

describe.each(Object.entries(SCREENS))("groups on a %s", (_, screen) => {
  test("every card stays in the box, with a strip that a finger can hit", () => {
    for (const sizes of [...HANDS, Array(11).fill(1), [7, 7, 7]]) {
      for (const label of ["Run", ""]) {
        const { poses, box, width, step } = laid(sizes, screen, label);
        expect(poses).toHaveLength(sizes.reduce((sum, size) => sum + size));
        for (const { x, y } of poses) {
          expect(Math.abs(x - box.x - box.width / 2)).toBeLessThan((box.width - width) / 2 + 1);
          expect(y + (width * CARD_RATIO) / 2).toBeLessThan(box.y + box.height + 1);
        }
        if (poses.length <= 11) expect(step).toBeGreaterThan(22);
      }
    }
  });

  test("a captioned group lies clear of its neighbours, and is not broken over two lines", () => {
    for (const sizes of HANDS.filter(([first = 0]) => first < 10)) {
      const { poses, width, captions } = laid(sizes, screen);
      expect(captions).toHaveLength(sizes.length);
      let start = 0;
      for (const size of sizes.slice(0, -1)) {
        start += size;
        const [last, next] = [poses[start - 1], poses[start]];
        if (last?.y === next?.y) expect((next?.x ?? 0) - (last?.x ?? 0)).toBeGreaterThan(width);
      }
    }
  });

  test("cards keep their size however they are grouped", () => {
    expect(new Set(HANDS.map((sizes) => laid(sizes, screen).width)).size).toBe(1);
  });
});
