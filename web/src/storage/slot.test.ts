import { beforeEach, expect, test, vi } from "vitest";
import { Cupboard } from "./cupboard.ts";
import { Slot } from "./slot.ts";

const slot = new Slot<{ name: string }>("k", 2, ({ name }) => ({ name: name.trim() }));
let storage: Cupboard;

beforeEach(() => {
  storage = new Cupboard();
  vi.stubGlobal("localStorage", storage);
});

test("a value is stored with its version, and null removes it", () => {
  expect(slot.write({ name: "Ada" })).toBe(true);
  expect(storage.getItem("k")).toBe('{"version":2,"name":"Ada"}');
  expect(slot.read()).toEqual({ name: "Ada" });
  slot.write(null);
  expect(storage.length).toBe(0);
});

test.each(["{", "null", '{"version":2}', '{"version":3,"name":"Ada"}'])(
  "%s reads as nothing, and is left alone",
  (text) => {
    storage.setItem("k", text);
    expect(slot.read()).toBeNull();
    expect(storage.getItem("k")).toBe(text);
  },
);

test("a value that was stored before it had a version is of the first", () => {
  storage.setItem("k", '{"name":"Ada"}');
  const first = new Slot<{ name: string }>("k", 1, (stored) => stored);
  expect([first.read(), slot.read()]).toEqual([{ name: "Ada" }, null]);
});

test("what is kept for one tab is not given to the others", () => {
  const own = new Cupboard();
  vi.stubGlobal("sessionStorage", own);
  new Slot<{ name: string }>("k", 2, (stored) => stored, "tab").write({ name: "Ada" });
  expect([slot.read(), own.getItem("k")]).toEqual([null, '{"version":2,"name":"Ada"}']);
});

test("storage that is full says so, and keeps what it had", () => {
  slot.write({ name: "Ada" });
  storage.room = 30;
  expect(slot.write({ name: "Ada Lovelace" })).toBe(false);
  expect(slot.read()).toEqual({ name: "Ada" });
});
