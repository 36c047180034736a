import { expect, test } from "vitest";
import type { Listing } from "../transport/messages.ts";
import { onward } from "./onward.ts";
import { when, whoPlayed, whoWon } from "./summary.ts";

const SITE = "https://cards.example";
const after = (next: string) => onward(`${SITE}/account?${new URLSearchParams({ next })}`);

test("next leads to a page of this site and nowhere else", () => {
  expect(after("/tables/a?b#c")).toBe(`${SITE}/tables/a?b#c`);
  expect(after("/.//else.example")).toBe(`${SITE}//else.example`);
  const away = ["//else.example", "/\\else.example", "/\t/else.example", "https://else.example"];
  for (const next of [...away, "javascript:1", `blob:${SITE}/a`, "//", ""]) {
    expect(after(next)).toBe(`${SITE}/my-games`);
  }
});

test.each([
  ["bots", "ended", ["Player 1", null], [0], "You and a bot", "You won"],
  ["bots", "ended", ["Player 1", null, null], [2], "You and 2 bots", "A bot won"],
  ["hotseat", "ended", ["Player 1", "Player 2"], [1], "2 players on one device", "Player 2 won"],
  ["friends", "ended", ["Ann", "Bo", null], [0, 2], "Ann, Bo and a bot", "Ann and a bot won"],
  ["friends", "waiting", ["Ann", null], [], "Ann · 1 seat free", "No winner"],
])("a game with %s is summed up when %s", (opponents, phase, names, winners, played, won) => {
  const listing = { opponents, phase, names, winners } as unknown as Listing;
  expect([whoPlayed(listing), whoWon(listing)]).toEqual([played, won]);
});

test("a recent game has an age, and an old one a date", () => {
  const noon = Date.UTC(2024, 2, 15, 12) / 1000;
  const told = [-5, 59, 60, 7300, 6 * 86_400].map((age) => when(noon, noon + age));
  expect(told).toEqual(["Just now", "Just now", "1 minute ago", "2 hours ago", "6 days ago"]);
  expect(when(noon, noon + 7 * 86_400)).toMatch(/^1[56] Mar 2024$/);
});
