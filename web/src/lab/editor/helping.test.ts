import { describe, expect, test } from "vitest";
import { bundledGames, dice, marked, REFERENCE } from "./fixtures.ts";
import { insertion } from "./insertion.ts";
import { meaningAt } from "./meaning.ts";
import { outline, variablesAt } from "./outline.ts";
import { foldAt, indentAt } from "./shape.ts";
import { situationAt } from "./situation.ts";
import { suggest } from "./suggestions.ts";

const OWN = `
constant $size be 5 // Cards each.
// What a card counts,
// at the end.
function worth(_ card, bonus) be card.points + bonus
predicate wild(_ card) be card.suit = #joker
record :Bid as { level: :Number }
on Scored(points) { emit Swept(seat: 1) }
`;

function suggestions(source: string) {
  const [file, position] = marked(source + OWN);
  const at = situationAt(file, position, REFERENCE.reserved);
  return at ? suggest(file, at, REFERENCE).suggestions : [];
}

const names = (source: string) => suggestions(source).map(({ name }) => name);

describe("completion", () => {
  test.each([
    ["on ‸", "BeginTurn EndGame Swept"],
    ["function ‸", "about"],
    ["on a { emit ‸ }", "Action ActionGroup NextPlayersTurn EndGame Scored"],
    ["on A { cards[:‸] }", ":filter :take :shuffle"],
    ["on A { cards[:filter c where c.red :‸] }", ":filter :take :shuffle"],
    ["on A { x as ‸ }", ":Tag :Bid"],
    ["on A { f($‸) }", "$size"],
    ["on A { f(#‸) }", "#joker"],
    ["on A { card.‸ }", "properties points suit level"],
    ["on A { if card ‸ }", "let where"],
    ["on A { emit Action(spec: [action: #a, ‸]) }", "label values finishTurn"],
    ["on A { emit Action(spec: [values: [[‸]]]) }", "value span"],
    ["on A { emit ActionGroup(spec: [‸", "group actions"],
    ["on A { emit ActionGroup(spec: [actions: s[:select s => [‸", "action label values finishTurn"],
    ["on A { :board.create(setup: [‸", "table players"],
    ["on A { :board.create(setup: [table: [[id: #a], [id: #b, ‸", "label cards layout"],
    ["on A { :board.create(setup: [players: p[:select p => [id: p, ‸", "zones"],
    ["on A { :board.create(setup: [players: [[zones: [[layout: ‸", "#pile #spread"],
    ["function about() be [‸]", "name options"],
    ["function about() be [options: [[‸]]]", "key label values"],
    ["function pile() be [id: #a, label: '', ‸]", "cards layout"],
  ])("%s", (source, expected) => expect(names(source).join(" ")).toBe(expected));

  test.each([
    "// emit ‸",
    "on A { emit Log('on ‸') }",
    "on A { let ca‸ }",
    "function f(ca‸) be 1",
    "on A { cards[:filter c‸] }",
    "on A { f(1‸) }",
  ])("nothing is suggested at %s", (source) => expect(names(source)).toEqual([]));

  test.each([
    "on A { :board.create(setup: [table: [‸",
    "on A { :board.create(setup: [table: [[cards: [[‸",
    "on A { :board.setstate(key: #a, value: [‸",
    "on A { emit OwnAction(spec: [‸",
  ])("no spec's fields belong at %s", (source) => {
    expect(suggestions(source).filter(({ kind }) => kind === "field")).toEqual([]);
  });

  test("the board's functions follow a colon, even in a selector", () => {
    expect(names("on A { :board.t‸ }")).toContain(":board.take");
    expect(names("on A { x[:select p => :‸] }")).toContain(":board.take");
    expect(names("on A { x[:select p => :‸] }")).not.toContain(":filter");
  });

  test("the file's own functions and messages come with their labels", () => {
    const snippets = (source: string) => suggestions(source).map(({ snippet }) => snippet);
    expect(snippets("on A { let x be w‸ }")).toContain(`worth(\${card}, bonus: \${bonus})`);
    expect(snippets("on A { emit ‸ }")).toContain(`Scored(points: \${points})`);
    expect(snippets("on S‸")).toContain(`Swept(seat) {\n\t\${}\n}`);
    expect(snippets("on A { :board.take(source: #a, ‸) }")[0]).toBe("destination: ");
  });

  test("only a predicate follows `is`", () => {
    expect(names("on A { if card is not ‸ }")).toEqual(["wild", "let", "where"]);
  });
});

test.each([
  ["on A(player) { let a be 1\n ‸ let b be 2 }", "a player"],
  ["on A { if x { let a be 1 }\n ‸ }", ""],
  ["on A { if let a be f() { ‸ } }", "a"],
  ["on A { if let a be f() { }\n ‸ }", ""],
  ["on A { for a, b in x and c from 1 to 2 { ‸ } }", "c b a"],
  ["on A {\n for a in x emit B\n ‸ }", ""],
  ["on A { if a and b in x { ‸ } }", ""],
  ["on A as m { ‸ }", "m"],
  ["function f(_ a, b as :Text) be a[:filter c where ‸]", "c a b"],
  ["function f() be x[:filter c where c :select d => ‸]", "d"],
  ["function f() be x[:fold total be zero, n => ‸]", "n total"],
  ["function f() be x[:order by n => ‸]", "n"],
  ["function f() be [:cartesian a, b :select s, r => ‸]", "r s"],
  ["function f() be x[:any c where c] and ‸", ""],
  ["function f(a) be 1\nfunction g() be ‸", ""],
])("the variables at %j are %j", (source, expected) => {
  const found = variablesAt(...marked(source)).map(({ text }) => text);
  expect(found.join(" ")).toBe(expected);
});

describe("hover", () => {
  const helps = (source: string) => meaningAt(...marked(source + OWN), REFERENCE.entries)?.helps;

  test.each([
    ["on A { :board.sta‸te(player: 1, key: #a) }", [":board.state(player, key)"]],
    ["on A { :board.sta‸te(k: #a) }", [":board.state(key)", ":board.state(player, key)"]],
    ["on A { emit End‸Game() }", ["EndGame()"]],
    ["on End‸Game(players) {}", ["EndGame(players)", "on EndGame(players)"]],
    ["on A { emit Sco‸red(points: 1) }", ["on Scored(points)"]],
    ["on A { f($si‸ze) }", ["constant $size be 5"]],
    ["on A { emit Action(spec: [finish‸Turn: true]) }", ["finishTurn"]],
    ["on A {\n let worth be 1\n f(wor‸th) }", ["let worth be 1"]],
    ["on A { f(1 <‸> 2) }", ["<> other"]],
    ["on A { f([finish‸Turn: true]) }", undefined],
    ["on A { f('wor‸th') } // worth", undefined],
  ])("%j", (source, expected) => {
    expect(helps(source)?.map(({ signature }) => signature)).toEqual(expected);
  });

  test("a function of the file's shows its comment and knows where it is", () => {
    const source = "on A { worth‸(c, bonus: 1) }";
    expect(helps(source)).toEqual([
      {
        signature: "function worth(_ card, bonus)",
        summary: "What a card counts, at the end.",
        definition: source.length - 1 + OWN.indexOf("worth"),
      },
    ]);
  });
});

test.each([
  ["NextPlayersTurn", "    ", "emit NextPlayersTurn()"],
  ["NextPlayersTurn", "    emit", " NextPlayersTurn()"],
  ["BeginTurn", "", "on BeginTurn(player)"],
  [":shuffle", "deck()", "[:shuffle]"],
  [":shuffle", "deck()[", ":shuffle"],
])("%s is inserted after %j as %j", (name, before, expected) => {
  const entry = REFERENCE.entries.find((each) => each.name === name);
  expect(entry && insertion(entry, before)).toBe(expected);
});

test("any scrap of a game can be helped with, at any position", () => {
  const [roll, games] = [dice(11), bundledGames().join("")];
  const scrap = () => games.slice(roll(games.length)).slice(0, roll(300));
  for (let round = 0; round < 1500; round += 1) {
    const file = outline(scrap() + scrap());
    const position = roll(file.source.length + 1);
    const at = situationAt(file, position, REFERENCE.reserved);
    expect(at ? at.from + at.typed.length : position).toBe(position);
    if (at) expect(suggest(file, at, REFERENCE).suggestions.every(({ name }) => name)).toBe(true);
    expect(meaningAt(file, position, REFERENCE.entries)?.from ?? 0).toBeLessThanOrEqual(position);
    expect(indentAt(file, position, "") ?? 0).toBeGreaterThanOrEqual(0);
    expect(foldAt(file, { from: 0, to: position })?.to ?? 0).toBeLessThanOrEqual(
      file.source.length,
    );
  }
}, 30_000);
