import { expect, test, vi } from "vitest";
import { Cupboard } from "../../../storage/cupboard.ts";
import { ACTIONS } from "../actions/table.ts";
import { actionFor, chordsFor, hintFor, rebound, saved } from "./bindings.ts";
import { chordOf, isStructural } from "./chords.ts";

const NONE = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test("the default keys are Cockatrice's", () => {
  const expected = `Ctrl+D draw; Ctrl+E drawSeveral; Ctrl+Shift+D undoDraw; Ctrl+M mulligan; Ctrl+S shuffle;
    Ctrl+N keepRevealed; Alt+Y mill; Ctrl+Shift+E playTopFaceDown; F3 viewLibrary; Ctrl+W viewTop;
    F4 viewGraveyard; Ctrl+F3 viewSideboard; Escape close; Ctrl+U untapAll; Ctrl+Space nextPhase;
    Tab nextPhase; Ctrl+Enter pass; F5 phase0; F6 phase2; F7 phase3; F8 phase4; F9 phase9; F10 phase10;
    Ctrl+Delete toGraveyard; Ctrl+B toBottom; Alt+F flip; Alt+L peek; Ctrl+Alt+A attach; Ctrl+J clone;
    Ctrl+P setStrength; Alt+N annotate; Alt+. addCounter0; Alt+, removeCounter0; F12 gainLife;
    F11 loseLife; Ctrl+L setLife; Ctrl+T token; Ctrl+G repeatToken; Ctrl+I dice; Ctrl+R clearArrows;
    F2 concede`;
  for (const [chord = "", id] of expected.split(";").map((pair) => pair.trim().split(" "))) {
    expect(actionFor({}, chord), chord).toBe(id);
  }
});

test("no default key is used twice, and each action that has one has one that works in a tab", () => {
  const bound = [...ACTIONS.keys()].filter((id) => chordsFor({}, id).length > 0);
  const chords = bound.flatMap((id) => chordsFor({}, id));
  expect(new Set(chords).size).toBe(chords.length);
  expect(chords.filter(isStructural)).toEqual([]);
  expect(bound.filter((id) => !hintFor({}, id))).toEqual([]);
});

test.each([
  ["Ctrl+Shift+D", { key: "D", code: "KeyD", ctrlKey: true, shiftKey: true }],
  ["Ctrl+D", { key: "d", code: "KeyD", metaKey: true }],
  ["Ctrl+M", { key: "m", code: "Semicolon", ctrlKey: true }],
  ["Ctrl+D", { key: "в", code: "KeyD", ctrlKey: true }],
  ["Alt+.", { key: "≥", code: "Period", altKey: true }],
  ["Alt+N", { key: "Dead", code: "KeyN", altKey: true }],
  ["=", { key: "=", code: "Digit0", shiftKey: true }],
  ["Ctrl+Space", { key: " ", code: "Space", ctrlKey: true }],
  [null, { key: "Shift", code: "ShiftLeft", shiftKey: true }],
])("a press is %s on any keyboard: %o", (chord, press) => {
  expect(chordOf({ ...NONE, ...press })).toBe(chord);
});

test("a key that is given to one action is taken from the other", () => {
  const once = rebound({}, "shuffle", 1, "Ctrl+D");
  expect([chordsFor(once, "shuffle"), chordsFor(once, "draw")]).toEqual([["Ctrl+S", "Ctrl+D"], []]);
  const twice = rebound(once, "coin", 0, "Ctrl+D");
  expect([actionFor(twice, "Ctrl+D"), chordsFor(twice, "shuffle")]).toEqual(["coin", ["Ctrl+S"]]);
  expect(actionFor(rebound({}, "draw", 0, null), "Ctrl+D")).toBeUndefined();
});

test("a save is read entry by entry, and only in its own version", () => {
  const readChanges = (text: string | null) => {
    vi.stubGlobal("localStorage", new Cupboard(text === null ? {} : { [saved.key]: text }));
    return saved.read()?.keys ?? {};
  };
  expect(
    readChanges('{"version":1,"keys":{"draw":["Q"],"gone":["W"],"pass":7,"tap":["Enter"]}}'),
  ).toEqual({ draw: ["Q"] });
  saved.write({ keys: { coin: ["C"] } });
  expect(saved.read()?.keys).toEqual({ coin: ["C"] });
  for (const text of [null, "{", "null", '{"version":1}', '{"version":2,"keys":{"draw":["Q"]}}']) {
    expect(readChanges(text)).toEqual({});
  }
});
