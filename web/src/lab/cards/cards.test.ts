import { expect, test } from "vitest";
import { unzip, zip } from "../archive.ts";
import { contentOf, excess, misnamed, usage, withFile } from "./folder.ts";
import { spanOfRow } from "./rows.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const any = () => true;

test("a zip gives back what was put in it, and notices a changed byte or too much", async () => {
  const members = [
    { name: "bézique.ges", bytes: bytes("// ♥") },
    { name: "art/empty.png", bytes: bytes("") },
  ];
  const archive = await zip(members).arrayBuffer();
  expect(await unzip("a.zip", archive, any, 100)).toEqual(members);
  await expect(unzip("a.zip", archive, any, 5)).rejects.toThrow("unpacks to more than");
  new Uint8Array(archive)[43] = 0;
  await expect(unzip("a.zip", archive, any, 100)).rejects.toThrow("a.zip is damaged");
});

test("a sheet takes the place of the one that the rules know by the same name", () => {
  const files = { "Cards.csv": "old", "cards.png": "picture" };
  expect(withFile(files, "cards.tsv", "new")).toEqual({
    "cards.tsv": "new",
    "cards.png": "picture",
  });
  expect(usage("Ann's.tsv")).toContain("name: 'Ann''s'");
  expect(["../a.csv", ".csv", "c:a.csv", "art/a.png"].map((name) => !misnamed(name))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("only a sheet with accents is downloaded with a byte order mark, and only with one", () => {
  const lengths = ["ab", "é", "\ufeffé"].map((text) => contentOf("a.csv", text).length);
  expect(lengths).toEqual([2, 5, 5]);
});

test("files past a limit are refused with that limit", () => {
  const sheets = (count: number, size: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.csv`, "x".repeat(size)]));
  expect(excess(sheets(6, 512 * 1024))).toBeNull();
  expect(excess(sheets(1, 512 * 1024 + 1))).toContain("0.csv is larger than 512 KiB");
  expect(excess(sheets(7, 512 * 1024))).toContain("at most 3,072 KiB");
  expect(excess(sheets(201, 1))).toContain("at most 200 files");
});

test("a row is found past blank rows, inch marks and cells of several lines", () => {
  const text = 'title,text\n\n5" nail,"one\n""two"""\nlast,';
  const rows = [1, 2, 3, 4, 9].map((row) => spanOfRow(text, row));
  expect(rows.map(({ from, to }) => text.slice(from, to))).toEqual([
    "title,text",
    "",
    '5" nail,"one\n""two"""',
    "last,",
    "last,",
  ]);
});
