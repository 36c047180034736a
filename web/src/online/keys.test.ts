import { beforeEach, expect, test, vi } from "vitest";
import { Cupboard } from "../storage/cupboard.ts";
import { entryOf, storedToken, storeToken } from "./keys.ts";

const DAY_MS = 24 * 3600 * 1000;
const storage = new Cupboard();
const entries = storage.items;

beforeEach(() => {
  entries.clear();
  vi.stubGlobal("localStorage", storage);
});

test("a token that has not been used for half a year is dropped, and nothing else is", () => {
  entries.set("cardwright.preferences", "{}");
  storeToken("old", "a", 0);
  storeToken("recent", "b", 100 * DAY_MS);
  storeToken("new", "c", 181 * DAY_MS);
  expect(["old", "recent", "new"].map(storedToken)).toEqual([null, "b", "c"]);
  expect(entries.has("cardwright.preferences")).toBe(true);
});

test("only the latest two hundred are kept", () => {
  for (let room = 0; room < 205; room++) storeToken(String(room), "token", room);
  expect(entries.size).toBe(200);
  expect(["4", "5"].map(storedToken)).toEqual([null, "token"]);
});

test.each(["{", "null", '{"version":2,"token":"a","seen":0}', '{"version":1,"token":7,"seen":0}'])(
  "an entry of %s is no token, and is left alone",
  (text) => {
    entries.set(entryOf("odd"), text);
    expect(storeToken("other", "b")).toBe(true);
    expect(storedToken("odd")).toBeNull();
    expect(entries.get(entryOf("odd"))).toBe(text);
  },
);
