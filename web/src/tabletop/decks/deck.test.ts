import { afterEach, expect, test, vi } from "vitest";
import { changed, type Deck, entriesIn, entryFor, planned, withMove } from "./deck.ts";
import { recall, remember } from "./memory.ts";

const fox = { ...entryFor("Fox", "main"), count: 2 };
const deck: Deck = { name: "Foxes", entries: [fox, { ...entryFor("Owl", "side"), count: 1 }] };
const counts = (of: Deck, zone: string) => entriesIn(of, zone).map((e) => `${e.count} ${e.name}`);

afterEach(() => vi.unstubAllGlobals());

test("printings are counted apart, and the last copy takes its row with it", () => {
  const both = changed(deck, { ...fox, set_code: "EMB" }, 1);
  expect(counts(both, "main")).toEqual(["2 Fox", "1 Fox"]);
  expect(counts(changed(both, fox, -2), "main")).toEqual(["1 Fox"]);
});

test("a plan moves one copy at a time, and skips a move that finds none", () => {
  const plan = withMove(withMove(withMove([], "Fox", "main"), "Owl", "side"), "Owl", "side");
  const played = planned(deck, [
    ...plan,
    { card_name: "Fox", start_zone: "main", target_zone: "" },
  ]);
  expect(counts(played, "main")).toEqual(["1 Fox", "1 Owl"]);
  expect(counts(played, "side")).toEqual(["1 Fox"]);
});

test("moving a card back cancels its move", () => {
  expect(withMove(withMove([], "Fox", "main"), "Fox", "side")).toEqual([]);
});

test("a kept deck comes back, unless it is damaged or of another version", () => {
  let held = "";
  const setItem = (_: string, text: string) => {
    held = text;
  };
  vi.stubGlobal("localStorage", { getItem: () => held, setItem });
  remember("deck-draft", { deck, stored: 7 });
  const sound = held;
  expect(recall("deck-draft")).toEqual({ deck, stored: 7 });
  for (held of ["{", sound.replace('"version":1', '"version":2'), sound.replace('"Fox"', "1")]) {
    expect(recall("deck-draft")).toBeNull();
  }
});
