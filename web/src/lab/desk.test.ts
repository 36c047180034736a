import { expect, test } from "vitest";
import { Cupboard } from "../storage/cupboard.ts";
import { Desk, freshWork, keptWork } from "./desk.ts";
import FORMAT_1 from "./format-1.fixture.json";
import FORMAT_2 from "./format-2.fixture.json";
import { GAMES, type Kept, Shelf } from "./shelf.ts";

function tab(storage: Storage, rules = "example"): Desk {
  const desk = new Desk(new Shelf(() => storage, GAMES));
  desk.work = freshWork("Example", rules);
  return desk;
}

const texts = (desk: Desk, kind?: Kept["kind"]) =>
  desk.shelf
    .list(kind)
    .map(({ rules }) => rules)
    .sort();

function openNewest(desk: Desk, kind: Kept["kind"]): Desk {
  desk.work = keptWork(desk.shelf.list(kind)[0] as Kept);
  return desk;
}

test("format 1 is read as a game with no files, and reading leaves it as it is", () => {
  const storage = new Cupboard(FORMAT_1);
  const desk = openNewest(tab(storage), "draft");
  expect(desk.work).toMatchObject({ name: "Snap ♥", rules: "constant $handSize be 6\n" });
  expect(desk.save).toMatchObject({ name: "Snap ♥", rules: "constant $handSize be 5\n" });
  expect(desk.work.files).toEqual({});
  expect(Object.fromEntries(storage.items)).toEqual(FORMAT_1);
  desk.edit("more", { "cards.csv": "title" });
  expect(texts(desk)).toEqual(["constant $handSize be 5\n", "more"]);
});

test("format 2 is read, and is still what is written", () => {
  const storage = new Cupboard(FORMAT_2);
  const desk = openNewest(tab(storage), "draft");
  expect(desk.work.files).toEqual({
    "cards.csv": "title\nOwl\n",
    "fox.png": "data:image/png;base64,AA==",
  });
  expect(desk.save?.files["cards.csv"]).toBe("title\nFox\n");
  for (const kept of desk.shelf.list()) desk.shelf.put(kept);
  expect(Object.fromEntries(storage.items)).toEqual(FORMAT_2);
});

test("a file is stored once, and goes with the last entry that has it", () => {
  const storage = new Cupboard();
  const copies = (text: string) =>
    [...storage.items.values()].filter((it) => it.includes(text)).length;
  const desk = tab(storage);
  desk.edit("rules", { "fox.png": "FOX", "cards.csv": "FIRST" });
  desk.saveAs("Mine");
  desk.edit("rules", { "vixen.png": "FOX", "cards.csv": "SECOND" });
  expect(desk.standing).toBe("Draft");
  desk.edit("rules", { "vixen.png": "FOX", "cards.csv": "THIRD" });
  expect(["FOX", "FIRST", "SECOND", "THIRD"].map(copies)).toEqual([1, 1, 0, 1]);
  desk.remove(desk.save?.id ?? "");
  expect(openNewest(tab(storage), "draft").work.files).toEqual(desk.work.files);
  desk.remove(desk.work.draft?.id ?? "");
  expect(storage.length).toBe(0);
});

test("files that find no room leave the draft as it was, and stay on the desk", () => {
  const storage = new Cupboard();
  const desk = tab(storage);
  desk.edit("rules", { "cards.csv": "title" });
  const before = new Map(storage.items);
  storage.room = 1000;
  desk.edit("rules", { "cards.csv": "title", "a.png": "a".repeat(600), "b.png": "b".repeat(600) });
  expect(storage.items).toEqual(before);
  expect([desk.shelf.trouble, desk.standing, desk.unstored]).toEqual(["full", "Not stored", true]);
  expect(Object.keys(desk.work.files)).toHaveLength(3);
});

test("damaged and newer entries are counted, and never written over or deleted", () => {
  const odd = {
    [`${GAMES}cut`]: '{"version":1,"kind":"dra',
    [`${GAMES}null`]: "null",
    [`${GAMES}timeless`]: '{"version":1,"kind":"saved","name":"Example","rules":""}',
    [`${GAMES}newer`]: '{"version":3,"at":1,"kind":"saved","name":"Example","rules":""}',
  };
  const storage = new Cupboard(odd);
  const desk = tab(storage);
  desk.work = { ...desk.work, draft: { id: "cut", at: 1 }, save: { id: "newer", at: 1 } };
  desk.edit("mine");
  desk.saveAs("Example");
  desk.rename("newer", "Other");
  desk.remove("newer");
  expect(desk.shelf.unreadable()).toBe(4);
  expect(Object.fromEntries(storage.items)).toMatchObject(odd);
});

test("edits go to one draft, and leave the save as it was", () => {
  const desk = tab(new Cupboard());
  expect(texts(desk)).toEqual([]);
  desk.edit("one");
  desk.saveAs("Mine");
  expect(desk.standing).toBe("Saved");
  desk.edit("two");
  desk.edit("three");
  expect([texts(desk, "draft"), texts(desk, "saved"), desk.standing]).toEqual([
    ["three"],
    ["one"],
    "Draft",
  ]);
});

test("typing in another game keeps the draft that it displaces", () => {
  const desk = tab(new Cupboard());
  desk.edit("first");
  desk.work = freshWork("Other", "other");
  desk.edit("second");
  expect(texts(desk, "draft")).toEqual(["first", "second"]);
});

test("working on a save again and again leaves one draft", () => {
  const desk = tab(new Cupboard());
  for (const rules of ["one", "two", "three"]) {
    desk.edit(rules);
    desk.saveAs("Mine");
    openNewest(desk, "saved");
  }
  expect(texts(desk)).toEqual(["three", "three"]);
});

test("two tabs on one draft end with a draft each", () => {
  const storage = new Cupboard();
  const first = tab(storage);
  first.edit("first");
  const second = openNewest(tab(storage), "draft");
  second.edit("second");
  first.reconcile();
  expect(texts(first)).toEqual(["first", "second"]);
  first.edit("first again");
  expect(texts(first)).toEqual(["first again", "second"]);
});

test("Save does not write over what another tab has saved since, but follows a renaming", () => {
  const storage = new Cupboard();
  const first = tab(storage);
  first.saveAs("Mine");
  const second = openNewest(tab(storage), "saved");
  second.rename(second.save?.id ?? "", "Ours");
  expect(first.save?.name).toBe("Ours");
  second.edit("second");
  second.saveAs("Ours");
  expect(first.save).toBeNull();
});

test("a full store keeps what it had, and takes the edit once there is room", () => {
  const storage = new Cupboard();
  const desk = tab(storage, "x".repeat(200));
  desk.saveAs("Large");
  desk.work = freshWork("Small", "");
  desk.edit("short");
  storage.room = 450;
  desk.edit("y".repeat(200));
  expect([desk.shelf.trouble, desk.unstored, texts(desk, "draft")]).toEqual([
    "full",
    true,
    ["short"],
  ]);
  expect(desk.saveAs("Small")).toBe(false);
  desk.remove(desk.savedAs("Large")?.id ?? "");
  expect([desk.shelf.trouble, desk.unstored, texts(desk)]).toEqual([
    null,
    false,
    ["y".repeat(200)],
  ]);
});

test("blocked storage is known before anything is typed", () => {
  const blocked = () => {
    throw new DOMException("", "SecurityError");
  };
  const desk = new Desk(new Shelf(blocked, GAMES));
  expect([desk.shelf.trouble, desk.unstored]).toEqual(["blocked", false]);
  desk.edit("mine");
  expect(desk.standing).toBe("Not stored");
});

test.each([1, 2, 3, 4, 5])(
  "whatever three tabs do, nothing last typed in one is unstored (%i)",
  (seed) => {
    let state = seed;
    const below = (count: number) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const storage = new Cupboard();
    const tabs = [tab(storage), tab(storage), tab(storage)];
    for (let step = 0; step < 150; step++) {
      const desk = tabs[below(3)] as Desk;
      const [all, saves, act] = [desk.shelf.list(), texts(desk, "saved"), below(6)];
      const kept = all[below(all.length || 1)];
      if (act === 0 && kept) desk.work = keptWork(kept);
      else if (act === 1) desk.work = freshWork("Example", "example");
      else if (act === 2) desk.saveAs(`Save ${step}`);
      else desk.edit(`text ${step}`);
      for (const other of tabs) other.reconcile();
      expect(tabs.map((each) => each.unstored)).toEqual([false, false, false]);
      expect(texts(desk, "saved")).toEqual(expect.arrayContaining(saves));
    }
  },
);
