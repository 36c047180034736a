import { describe, expect, test } from "vitest";
import { gridRow } from "../card.ts";
import { PAGE_CARDS, type Page } from "./pages.ts";
import { MAX_RUN } from "./reader.ts";
import { MAX_FILE_BYTES, stream } from "./streaming.ts";
import { find, listedName, matches, volumeOf } from "./volume.ts";

const ROOT = '<cockatrice_carddatabase version="4">';
const card = (name: string, rest = "") => `<card><name>${name}</name>${rest}</card>`;
const database = (...cards: string[]) =>
  [`${ROOT}<cards>`, ...cards, "</cards></cockatrice_carddatabase>"].join("\n");
const only = async (rest: string) => find([volumeOf(database(card("A", rest)))], "A");
const streamed = (...parts: BlobPart[]) => stream(new Blob(parts), async () => {});

describe("reading", () => {
  test("every field is read, and unknown elements are skipped", async () => {
    const read = await only(`
      <text>Fox &amp; <![CDATA[<hound>]]></text><new><name>B</name><set>NO</set></new>
      <prop><pt>*/2</pt><own-field> 7 </own-field></prop>
      <set picURL="https://pictures.example/a" uuid="u1">EMB</set><set num="9">T21</set>
      <tablerow>2</tablerow><token>1</token><cipt>1</cipt>`);
    expect(read).toEqual({
      name: "A",
      text: "Fox & <hound>",
      properties: { pt: "*/2", "own-field": "7" },
      printings: [
        { set: "EMB", attributes: { picurl: "https://pictures.example/a", uuid: "u1" } },
        { set: "T21", attributes: { num: "9" } },
      ],
      tableRow: 2,
      token: true,
      entersTapped: true,
      related: [],
      reverseRelated: [],
    });
  });

  test.each([
    ["", 2],
    ["<tablerow>1</tablerow>", 1],
    ["<tablerow>2</tablerow>", 0],
    ["<tablerow>3</tablerow>", 1],
    ["<tablerow>9</tablerow>", 2],
  ])("a card with %j lands in row %i", async (row, y) => {
    const read = await only(row);
    expect(read && gridRow(read)).toBe(y);
  });

  test.each([
    ["", { count: 1, ask: false, mode: "create", persistent: false }],
    ['count="2" attach=""', { count: 2, ask: false, mode: "attach" }],
    ['count="x" attach="transform"', { count: 1, ask: true, mode: "transform" }],
    ['count="x=3"', { count: 3, ask: true }],
    ['persistent="" exclude="0" facedown=""', { persistent: true, exclude: true, faceDown: true }],
  ])("a relation with %j", async (attributes, meant) => {
    const read = await only(`<related ${attributes}>Kit</related>`);
    expect(read?.related).toMatchObject([{ name: "Kit", ...meant }]);
  });

  test("version 3 keeps its properties loose", async () => {
    const old = database(card("A", "<pt>1/1</pt><color>R</color><color>G</color>"));
    const read = await find([volumeOf(old.replace('"4"', '"3"'))], "A");
    expect(read?.properties).toEqual({ pt: "1/1", colors: "RG" });
    expect((await only("<pt>1/1</pt>"))?.properties).toEqual({});
  });
});

describe("looking up", () => {
  const cards = volumeOf(
    database(
      card("Ember Fox", "<text>First</text><set>A</set><prop><colors>R</colors></prop>"),
      "<card><text>Nameless</text></card>",
      card("Ember Fox", "<text>Second</text><set>B</set>"),
      card("Ebb // Surge"),
      card("Ebb"),
      card("Æsir’s Vale", "<text>Make a fox.</text><prop><type>Land</type></prop>"),
      card("Élan"),
      card("Foxglove"),
      card("Fox"),
      card("FOX"),
    ),
  );
  const tokens = volumeOf(
    database(card("Kit", '<token>1</token><reverse-related count="2">Ember Fox</reverse-related>')),
  );

  test("a repeated name adds printings, and a token in another file adds itself", async () => {
    expect(await find([tokens, cards], "Ember Fox")).toMatchObject({
      text: "First",
      printings: [{ set: "A" }, { set: "B" }],
      related: [{ name: "Kit", count: 2 }],
    });
  });

  test.each([
    ["ember FOX", "Ember Fox"],
    ["Ember Fox // Ash Fox", "Ember Fox"],
    ["ebb // surge", "Ebb // Surge"],
    ["Aesir's Vale", "Æsir’s Vale"],
    ["E\u0301lan", "Élan"],
    ["FOX", "FOX"],
    ["Ash Fox // Ember Fox", null],
    ["constructor", null],
    ["", null],
  ])("%j is listed as %j", (typed, listed) => {
    expect(listedName([cards], typed)).toBe(listed);
  });

  test.each([
    ["fox", ["FOX", "Fox", "Foxglove", "Ember Fox", "Æsir’s Vale"]],
    ["FOX t:land", ["Æsir’s Vale"]],
    ['o:"a fox"', ["Æsir’s Vale"]],
    ["c:red", ["Ember Fox"]],
    ["is:token", ["Kit"]],
    ["elan", ["Élan"]],
    ["token", []],
    [".*", []],
  ])("a search for %j", async (query, names) => {
    expect(await matches([tokens, cards], query)).toEqual(names);
  });
});

describe("streaming", () => {
  test("pages leave as they fill, and a character may straddle two slices", async () => {
    const text = `<text>${"霧".repeat(3000)}</text>`;
    const cards = Array.from({ length: 4 * PAGE_CARDS + 1 }, (_, at) => card(`C${at}`, text));
    const batches: Page[][] = [];
    const file = new Blob(["\ufeff\r\n", '<?xml version="1.0"?>', database(...cards)]);
    const { index } = await stream(file, async (pages) => void batches.push(pages));
    expect(batches.map((pages) => pages.length)).toEqual([1, 2, 2]);
    const kept = batches.flat().flatMap((page) => page.cards.map((each) => JSON.parse(each)));
    expect(kept.map(({ name }) => name)).toEqual(index.names);
    expect(new Set(kept.map((each) => each.text))).toEqual(new Set(["霧".repeat(3000)]));
  });

  test.each<[string, BlobPart[]]>([
    ["line 2: a card database may not have a DOCTYPE", ['\n<!DOCTYPE a [<!ENTITY b "c">]><a/>']],
    ["line 2: the XML uses an entity", [database(card("&b;"))]],
    ["line 2: malformed XML", [database("<card></name>")]],
    ["line 2: the XML ends too soon", [`${ROOT}\n<cards>${card("A")}`]],
    ["line 1: this is a deck", ["<cockatrice_deck/>"]],
    ["line 1: this is not XML", ["4 Ember Fox"]],
    ["version “5”", ['<cockatrice_carddatabase version="5"/>']],
    ["no cards", [database()]],
    ["no cards", []],
    ["line 3: the text is not UTF-8", [`${ROOT}\n\n`, new Uint8Array([0xc9, 0x6c])]],
    ["UTF-16", [new Uint8Array([0xff, 0xfe, 0x3c, 0])]],
    ["compressed", [new Uint8Array([0x1f, 0x8b, 8, 0])]],
    ["line 2: the name", [database(card("é".repeat(128)))]],
    ["nested", [ROOT, "<a>".repeat(1000)]],
    ["one card or element is longer", [ROOT, "<!--", "a".repeat(MAX_RUN)]],
  ])("a file is refused with %j", async (cause, parts) => {
    await expect(streamed(...parts)).rejects.toThrow(cause);
  });

  test("a file past the limit is refused unread", async () => {
    const huge = { size: MAX_FILE_BYTES + 1 } as Blob;
    await expect(stream(huge, async () => {})).rejects.toThrow("larger than 512 MiB");
  });
});
