import { expect, test } from "vitest";
import { descriptionOf, ofFile } from "./openings.ts";

test("a file from Windows opens as a clean one, under its name", async () => {
  const { work } = await ofFile(new File(["\ufeff//#Start\r\n\r\n// Fünf.\r\n"], "Five.JS"));
  expect([work.name, work.rules]).toEqual(["Five", "//#Start\n\n// Fünf.\n"]);
  expect(descriptionOf(work.rules)).toBe("Fünf.");
});

test.each([
  [new Uint8Array([0x0a, 0xfc]), "rule.js is not UTF-8 text: see line 2"],
  [new Uint8Array([0x50, 0, 3]), "Rules are a .js file"],
  [" ".repeat(30 * 1024), "it is 30 KiB, and the lab takes 12 KiB"],
])("a file that is no rule is refused with the cause", async (content, words) => {
  await expect(ofFile(new File([content], "rule.js"))).rejects.toThrow(words);
});
