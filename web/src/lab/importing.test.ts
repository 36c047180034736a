import { deflateRawSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { zip } from "./archive.ts";
import { fileNameFor } from "./files.ts";
import { readFiles } from "./importing.ts";

const file = (name: string, content: string | number[]) =>
  new File([typeof content === "string" ? content : new Uint8Array(content)], name);
const readFile = (chosen: File) => readFiles([chosen]);
const RECORD = `{"format": 1, "name": "Snap", "rules": "// \\"seed\\": 5,", "options": {"seed": 2},
  "players": 2, "seed": -9007199254740993, "deal": {}, "commands": []}`;

test("a byte order mark and CRLF read like a clean file", async () => {
  const read = await readFile(file("mine.ges", "\uFEFF// ♥\r\n\tlet\r\n"));
  expect(read).toEqual({ name: "mine", trial: { rules: "// ♥\n\tlet\n" } });
});

test.each([
  ["latin.ges", [0x61, 0x0a, 0xe9, 0x0a], "latin.ges is not UTF-8 text: see line 2."],
  ["wide.ges", [0xff, 0xfe, 0x61, 0], "but UTF-16"],
  ["letter.doc", [0xd0, 0xcf, 0, 0], "Rules are a .ges file."],
  ["picture.png", [0x89, 0x50, 0, 0], "Open a game first"],
  ["cut.zip", [0x50, 0x4b, 3, 4], "cut.zip is damaged"],
  ["odd.json", RECORD.replace("{", '{"files": [1],'), "its files are not texts"],
  ["link.json", RECORD.replace("{", '{"files": {"a.png": "/a.png"},'), "given as a data URL"],
  ["long.ges", " ".repeat(256 * 1024 + 1), "it is 257 KiB, and the lab takes 256 KiB"],
  ["cut.json", RECORD.slice(0, 40), "not valid JSON"],
  ["other.json", "null", "not a match record"],
  ["mau.json", RECORD.replace("{", '{"engine": "mau",'), "a record of Mau"],
  ["duel.json", '{"format": 1, "engine": "tabletop"}', "a record of the free tabletop"],
  ["later.json", '{"format": 2}', "a newer Cardwright"],
])("%s is refused with its cause", async (name, content, cause) => {
  await expect(readFile(file(name, content))).rejects.toThrow(cause);
});

test("a zip whose members are too many, or share their bytes, is refused unread", async () => {
  const sheets = (count: number) =>
    Array.from({ length: count }, (_, at) => ({ name: `${at}.csv`, bytes: new Uint8Array(0) }));
  await expect(readFile(new File([zip(sheets(1001))], "many.zip"))).rejects.toThrow(
    "many.zip has 1,001 rules, sheets and pictures, and the limit is 1,000.",
  );
  const members = [{ name: "a.csv", bytes: new Uint8Array(5000) }, ...sheets(2)];
  const bytes = new Uint8Array(await zip(members).arrayBuffer());
  const first = new DataView(bytes.buffer).getUint32(bytes.length - 6, true);
  // The later entries of the listing become copies of the first, but for their sizes unpacked.
  for (const at of [first + 51, first + 102]) {
    bytes.copyWithin(at, first, first + 46).fill(0, at + 24, at + 28);
  }
  await expect(readFile(new File([bytes], "echo.zip"))).rejects.toThrow("echo.zip is damaged");
});

test("a zip is unpacked a little at a time, and refused if it understates a size", async () => {
  const packed = new Uint8Array(deflateRawSync(Buffer.alloc(2 ** 16), { level: 0 }));
  const members = ["a.csv", "b.csv"].map((name) => ({ name, bytes: packed }));
  const view = new DataView(await zip(members).arrayBuffer());
  const first = view.getUint32(view.byteLength - 6, true);
  for (const at of [first, first + 51]) {
    view.setUint16(at + 10, 8, true);
    view.setUint32(at + 24, 10, true);
  }
  const Real = DecompressionStream;
  let given = 0;
  vi.stubGlobal("DecompressionStream", function counting(format: CompressionFormat) {
    const { writable, readable } = new TransformStream<BufferSource, BufferSource>({
      transform(piece, onward) {
        given = Math.max(given, piece.byteLength);
        onward.enqueue(piece);
      },
    });
    return { writable, readable: readable.pipeThrough(new Real(format)) };
  });
  await expect(readFile(new File([view], "liar.zip"))).rejects.toThrow("liar.zip is damaged");
  expect(given).toBe(16 * 1024);
  vi.unstubAllGlobals();
});

test("a record keeps every digit of its seed, in UTF-16 too", async () => {
  for (const content of [RECORD, [...Buffer.from(`\uFEFF${RECORD}`, "utf16le")]]) {
    const { trial } = await readFile(file("match.json", content));
    expect(trial).toMatchObject({
      seed: "-9007199254740993",
      rules: '// "seed": 5,',
      options: { seed: 2 },
    });
  }
});

test("any name gives a file name", () => {
  expect(["Mau Mau", "../Bézique 2", "♥"].map((name) => fileNameFor(name, ".ges"))).toEqual([
    "mau-mau.ges",
    "bézique-2.ges",
    "rules.ges",
  ]);
});
