import { expect, test, vi } from "vitest";
import { Cupboard } from "../../storage/cupboard.ts";
import FORMAT_1 from "./format-1.fixture.json";
import { Saves } from "./saves.ts";

const OPENED = [{ name: "hearts" }];
const savesIn = (storage: Storage, site = "a:") => new Saves(() => storage, site);

test("a save of format 1 is read, and is written as it was", () => {
  const storage = new Cupboard({ "a:room": JSON.stringify(FORMAT_1) });
  expect(savesIn(storage).get("room")).toMatchObject({ log: FORMAT_1.log });
  savesIn(storage).append("copy", FORMAT_1.log, FORMAT_1.digest);
  expect({ ...JSON.parse(storage.getItem("a:copy") ?? ""), at: FORMAT_1.at }).toEqual(FORMAT_1);
});

test("old games make way, but no other site's, no draft and no later version's", () => {
  vi.useFakeTimers();
  const foreign = { "a:later": '{"version":2}', "cardwright.lab.1": "draft" };
  const storage = new Cupboard(foreign);
  savesIn(storage, "b:").append("0", OPENED, "theirs");
  for (let room = 0; room < 10; room++) {
    vi.advanceTimersByTime(1);
    savesIn(storage).append(String(room), OPENED, "ours");
  }
  vi.useRealTimers();
  const kept = [..."23456789"].map((room) => `a:${room}`);
  expect([...storage.items.keys()]).toEqual([...Object.keys(foreign), "b:0", ...kept]);
  expect(savesIn(storage).isUnreadable("later")).toBe(true);
});

test("full storage gives up an older game first, and then keeps this one in the page", () => {
  const storage = new Cupboard();
  const saves = savesIn(storage);
  saves.append("old", OPENED, "0");
  storage.room = 120;
  saves.append("new", OPENED, "1");
  expect([saves.failing, [...storage.items.keys()]]).toEqual([false, ["a:new"]]);
  const save = saves.append("new", [{ long: "x".repeat(99) }], "2");
  expect(saves.failing).toBe(true);
  expect(saves.get("new")).toBe(save);
  expect(savesIn(storage).get("new")?.digest).toBe("1");
});

test("a game goes on where storage is blocked", () => {
  const saves = new Saves(() => {
    throw new DOMException("", "SecurityError");
  }, "a:");
  saves.append("room", OPENED, "1");
  expect(saves.append("room", [{}]).log).toHaveLength(2);
  expect([saves.failing, saves.get("room")?.digest]).toEqual([true, "1"]);
});

test("another tab's moves are noticed", () => {
  const storage = new Cupboard();
  const [here, there] = [savesIn(storage), savesIn(storage)];
  here.append("room", OPENED, "1");
  there.get("room");
  there.append("room", [{}], "2");
  expect(here.get("room")).toMatchObject({ digest: "2", log: [...OPENED, {}] });
});
