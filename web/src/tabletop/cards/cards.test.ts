import { describe, expect, test } from "vitest";
import type { CardInfo } from "./card.ts";
import { art } from "./face/art.ts";
import { costSymbols } from "./face/symbols.tsx";
import { lookUp, search } from "./lookup.ts";
import { pictureAddresses, templateFault } from "./pictures.ts";
import { SAMPLE_DECKS } from "./sample/decks.ts";

describe("the sample set, in a browser that stores nothing", () => {
  test.each(SAMPLE_DECKS)("$name has 60 and 15 cards, all known", async ({ text, banner }) => {
    const zones = text.split("<zone").slice(1);
    const listed = zones.map((zone) => [...zone.matchAll(/number="(\d+)" name="(.+?)"/g)]);
    const sizes = listed.map((cards) => cards.reduce((sum, [, count]) => sum + Number(count), 0));
    expect(sizes).toEqual([60, 15]);
    for (const name of [banner, ...listed.flat().map(([, , name = ""]) => name)]) {
      expect((await lookUp(name))?.name).toBe(name);
    }
  });

  test("it has every kind of relation, and each leads to a card", async () => {
    const relations = (await search("", 100)).flatMap((card) => card.related);
    const modes = new Set(relations.map(({ mode }) => mode));
    expect(modes).toEqual(new Set(["create", "attach", "transform"]));
    for (const { name } of relations) expect(await lookUp(name)).not.toBeNull();
    expect((await lookUp("Lamplighter Hare"))?.related).toMatchObject([{ name: "Lantern Wisp" }]);
  });
});

describe("pictures", () => {
  const addresses = (attributes: Record<string, string>[], chosen = "", ...templates: string[]) => {
    const printings = attributes.map((each) => ({ set: "EMB", attributes: each }));
    const card = { name: "Ebb // Surge?", properties: { side: "front" }, printings };
    return pictureAddresses(card as unknown as CardInfo, chosen, templates, () => "Embers");
  };

  test("the chosen printing comes first, and its own address before a template's", () => {
    const printings: Record<string, string>[] = [
      { uuid: "u1" },
      { uuid: "u2", picurl: "https://a.example/2" },
    ];
    expect(addresses(printings, "u2", "https://b.example/!set:uuid!")).toEqual([
      "https://a.example/2",
      "https://b.example/u2",
      "https://b.example/u1",
    ]);
  });

  test("a printing that another player names is never part of an address", () => {
    expect(addresses([{ uuid: "u1" }], "theirs", "https://b.example/!set:uuid!")).toEqual([
      "https://b.example/u1",
    ]);
    expect(addresses([], "theirs", "https://b.example/!set:uuid!")).toEqual([]);
  });

  test("what fills a template is escaped", () => {
    const template = "https://b.example/!setname!/!prop:side!/!set:uuid_substr_1_2!/!name!";
    expect(addresses([{ uuid: "abcd" }], "", template)).toEqual([
      "https://b.example/Embers/front/bc/Ebb%20%2F%2F%20Surge%3F",
    ]);
  });

  test.each([
    ["http://a.example/1", ["https://a.example/1"]],
    ["http://localhost:81/1", ["http://localhost:81/1"]],
    ["javascript:void 0", []],
    ["file:///pictures/1.png", []],
    ["/api/account", []],
  ])("the address %s", (picurl, tried) => {
    expect(addresses([{ picurl }])).toEqual(tried);
  });

  test.each([
    ["https://b.example/!setcode_lower!/!set:num!.jpg", null],
    ["b.example/!name!", "it must begin with https:// or http://localhost"],
    ["https://b.example/!nmae!", "!nmae! is not a placeholder"],
    ["https://b.example/", "it has no placeholder, such as !name! or !set:uuid!"],
  ])("the template %s", (template, fault) => {
    expect(templateFault(template)).toBe(fault);
  });
});

describe("a drawn face", () => {
  test.each([
    ["10RR", ["10", "R", "R"]],
    ["{X}{W/U}{2}", ["X", "W/U", "2"]],
    ["1r // W/U", ["1", "R", "//", "W/U"]],
  ])("the cost %s", (cost, symbols) => {
    expect(costSymbols(cost)).toEqual(symbols);
  });

  test("its art differs by name, and holds none of the card's text", () => {
    const pictures = ["land", "relic", "beast", "spell", "anything"].flatMap((motif) =>
      Array.from({ length: 12 }, (_, at) =>
        art(`"); Zed ${motif} ${at}`, "Zed", "N", motif as "land"),
      ),
    );
    expect(new Set(pictures).size).toBe(pictures.length);
    expect(pictures.join()).not.toMatch(/Zed|"|NaN|undefined/);
  });
});
