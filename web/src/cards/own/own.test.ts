import { expect, test } from "vitest";
import { spokenFace, spokenName } from "../naming.ts";
import { pagesOf } from "../print/pages.ts";
import { fitType } from "./fitting.ts";
import { contrast, inksOf } from "./inks.ts";
import { partsOf } from "./parts.ts";
import { placeBy } from "./zoom.ts";

const FOX = {
  attack: "3",
  colour: "#f80",
  cost: "2",
  flavour: "Quick, brown and jumping.",
  flying: "false",
  image: "fox.png",
  loot: "4",
  sly: "true",
  text: "Take {Loot} coins. {T}",
  title: "Fox",
};

test("each property has one place on a face, and a text quotes its card's figures", () => {
  expect(partsOf(FOX)).toEqual({
    title: "Fox",
    kind: "",
    text: "Take 4 coins. {T}",
    colour: "#f80",
    symbol: "",
    image: "fox.png",
    corner: ["cost", "2"],
    figures: [
      ["attack", "3"],
      ["sly", "true"],
    ],
    notes: [["flavour", "Quick, brown and jumping."]],
  });
});

test.each([
  [{ name: "Owl", value: "5", points: "1" }, "Owl", "5"],
  [{ title: "Owl", wisdom: "-2" }, "Owl", "-2"],
  [{ title: "Owl", wisdom: "2", age: "9" }, "Owl", undefined],
  [{ title: "Owl", cost: "2 mice" }, "Owl", undefined],
  [{ suit: "blue", rank: "Skip" }, "Skip", undefined],
  [{ suit: "stars", rank: "12" }, "", "12"],
  [{ animal: "Owl" }, "Owl", undefined],
])("%o is titled %s, with %s in its corner", (face, title, corner) => {
  const parts = partsOf(face);
  expect([parts.title, parts.corner?.[1]]).toEqual([title, corner]);
});

test("a card is called by its title, and read out without its file or its hex", () => {
  expect(spokenName(FOX)).toBe("Fox");
  expect(spokenFace(FOX)).toBe(
    "Fox, cost 2, attack 3, sly, flavour Quick, brown and jumping. Take 4 coins. {T}",
  );
  expect(spokenFace({ text: "Why?" })).toBe("Why?");
  expect(spokenFace({ rank: "Q", suit: "hearts" })).toBe("queen of hearts");
});

test("words can be read on any colour", () => {
  const hexes = Array.from({ length: 4096 }, (_, at) => `#${at.toString(16).padStart(3, "0")}`);
  const worst = [...hexes, "", "Yellow", "fire", "url(x)", "火"].map((colour) => {
    const { frame, onFrame, tint, deep } = inksOf(colour);
    return Math.min(contrast(frame, onFrame), contrast(tint, deep));
  });
  expect(Math.min(...worst)).toBeGreaterThanOrEqual(4.5);
  expect(contrast([0, 0, 0], [255, 255, 255])).toBeCloseTo(21);
  expect([inksOf(" #C03 ").frame, inksOf("cc0033").frame]).toEqual([
    [204, 0, 51],
    [204, 0, 51],
  ]);
});

test("type shrinks to fit its box, sooner for wide letters, and stops at the smallest size", () => {
  const room = { width: 200, height: 100, largest: 30, smallest: 8, leading: 1.2 };
  const size = (text: string) => fitType(text, room).size;
  expect(size("Go.")).toBe(30);
  expect(size("word ".repeat(30))).toBeLessThan(size("word ".repeat(10)));
  expect(size("竜".repeat(40))).toBeLessThan(size("at ".repeat(13)));
  expect(size("a\n".repeat(5))).toBeLessThan(17);
  expect(size("x".repeat(5000))).toBe(8);
});

test.each([
  [390, 844],
  [844, 390],
  [1280, 800],
  [280, 300],
])("the zoom stays within a window of %i by %i", (width, height) => {
  for (const left of [0, width / 2, width - 80]) {
    for (const top of [0, height / 2, height - 110]) {
      const at = placeBy({ left, top, right: left + 80, bottom: top + 110 }, { width, height });
      const edges = [at.x, at.y, width - at.x - at.width, height - at.y - at.width * 1.4];
      expect(Math.min(...edges)).toBeGreaterThan(0);
    }
  }
});

test("each card is printed as often as it is counted, nine to a page", () => {
  const pages = pagesOf([8, 0, 3].map((count) => ({ count, face: { title: `×${count}` } })));
  expect(pages.map((page) => page.length)).toEqual([9, 2]);
  expect(pages[0]?.at(-1)).toEqual({ title: "×3" });
});

test("an everyday colour is the same in a sheet of another language", () => {
  for (const red of ["Rot", "rouge", "rojo"]) expect(inksOf(red)).toEqual(inksOf("red"));
  expect(inksOf("Grün")).toEqual(inksOf("green"));
  expect(inksOf("rot")).not.toEqual(inksOf("grün"));
});
