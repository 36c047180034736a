/** Reads cards.xml piece by piece, holding no more than one card. */

import { SaxesParser } from "saxes";
import type { CardInfo, Printing, Relation } from "../card.ts";

const MAX_CARDS = 200_000;
const MAX_SETS = 20_000;
const MAX_DEPTH = 32;
/** Of one card, or of one tag, text or comment outside any. */
export const MAX_RUN = 2 ** 21;
const MAX_NAME_BYTES = 255;
const ROOT = "cockatrice_carddatabase";
/** Version 3 has these directly in `card`, where version 4 has them in `prop`. */
const LOOSE_PROPERTIES = new Set(["type", "maintype", "pt", "manacost", "cmc", "loyalty", "side"]);

type Attributes = Record<string, string>;

interface Draft {
  name: string;
  text: string;
  properties: Record<string, string>;
  tableRow: number;
  token: boolean;
  entersTapped: boolean;
  printings: Printing[];
  related: Relation[];
  reverseRelated: Relation[];
}

/** Its message is meant for a person. */
export class Unreadable extends Error {}

export class CardReader {
  /** Long names, by set code. */
  readonly sets = new Map<string, string>();
  private readonly parser = new SaxesParser();
  private readonly path: string[] = [];
  private attributes: Attributes = {};
  private text = "";
  private card: Draft | null = null;
  private set: Attributes = {};
  private cards = 0;
  private loose = false;
  private begun = false;
  private linesBefore = 0;
  private written = 0;
  private runStart = 0;

  constructor(private readonly onCard: (card: CardInfo) => void) {
    const { parser } = this;
    const gather = (text: string) => {
      this.text += text;
    };
    parser.on("error", ({ message }) => this.fail(malformed(message)));
    parser.on("doctype", () => this.fail("a card database may not have a DOCTYPE or entities"));
    parser.on("opentag", ({ name, attributes }) => this.open(name, attributes as Attributes));
    parser.on("closetag", ({ name }) => this.close(name));
    parser.on("text", gather);
    parser.on("cdata", gather);
  }

  get line(): number {
    return this.parser.line + this.linesBefore;
  }

  /** Throws `Unreadable`. */
  write(piece: string): void {
    const content = this.begun ? piece : this.opening(piece);
    this.parser.write(content);
    this.written += content.length;
    if (this.written - this.runStart > MAX_RUN) {
      this.fail(`one card or element is longer than ${MAX_RUN.toLocaleString("en")} characters`);
    }
  }

  /** Throws `Unreadable`. */
  end(): void {
    if (this.path.length > 0) this.fail("the XML ends too soon; the file may have been cut short");
    if (this.begun) this.parser.close();
    if (this.cards === 0) throw new Unreadable("the file has no cards");
  }

  /** XML allows no blank line before its declaration, but editors leave them. */
  private opening(piece: string): string {
    const content = piece.trimStart();
    this.linesBefore += piece.slice(0, piece.length - content.length).split("\n").length - 1;
    this.begun = content !== "";
    if (this.begun && !content.startsWith("<")) this.fail("this is not XML");
    return content;
  }

  private fail(cause: string): never {
    throw new Unreadable(`line ${this.line}: ${cause}`);
  }

  private open(tag: string, attributes: Attributes): void {
    const { path } = this;
    if (path.length === 0) this.root(tag, attributes.version ?? "4");
    if (path.push(tag) > MAX_DEPTH) this.fail(`elements are nested more than ${MAX_DEPTH} deep`);
    if (!this.card) this.runStart = this.parser.position;
    if (path.length === 3 && tag === "card" && path[1] === "cards") this.card = blank();
    // An unknown element within a known one adds its text, and no more.
    if (path.length <= 4 || (path.length === 5 && path[3] === "prop")) {
      this.attributes = attributes;
      this.text = "";
    }
  }

  private root(tag: string, version: string): void {
    if (tag !== ROOT) {
      const found =
        tag === "cockatrice_deck" ? "a deck" : `XML whose root is <${tag.slice(0, 40)}>`;
      this.fail(`this is ${found}, not a card database (<${ROOT}>)`);
    }
    if (version !== "3" && version !== "4") {
      this.fail(`the database has version “${version.slice(0, 20)}”; versions 3 and 4 can be read`);
    }
    this.loose = version === "3";
  }

  private close(tag: string): void {
    const { path, card } = this;
    const depth = path.length;
    if (card && depth === 3) this.finish(card);
    else if (card && depth === 4) this.field(card, tag, this.text.trim());
    else if (card && depth === 5 && path[3] === "prop") card.properties[tag] = this.text.trim();
    else if (path[1] === "sets" && path[2] === "set") this.setField(tag, depth);
    path.pop();
    if (!this.card) {
      this.runStart = this.parser.position;
      this.text = "";
    }
  }

  private setField(tag: string, depth: number): void {
    if (depth === 4 && (tag === "name" || tag === "longname")) {
      this.set[tag] = detached(this.text.trim().slice(0, MAX_NAME_BYTES));
    } else if (depth === 3) {
      if (this.set.name) this.sets.set(this.set.name, this.set.longname ?? "");
      if (this.sets.size > MAX_SETS) this.fail(`over ${MAX_SETS.toLocaleString("en")} sets`);
      this.set = {};
    }
  }

  private field(card: Draft, tag: string, text: string): void {
    const { attributes } = this;
    if (tag === "name") card.name = text;
    else if (tag === "text") card.text = text;
    else if (tag === "tablerow") card.tableRow = /^[0-3]$/.test(text) ? Number(text) : 0;
    else if (tag === "token") card.token = text === "1";
    else if (tag === "cipt") card.entersTapped = text === "1";
    else if (tag === "set") card.printings.push(printing(text, attributes));
    else if (tag === "related" && text) card.related.push(relation(text, attributes));
    else if (tag === "reverse-related" && text)
      card.reverseRelated.push(relation(text, attributes));
    else if (this.loose && LOOSE_PROPERTIES.has(tag)) card.properties[tag] = text;
    else if (this.loose && tag === "color") {
      card.properties.colors = (card.properties.colors ?? "") + text;
    }
  }

  private finish(card: Draft): void {
    this.card = null;
    const { name } = card;
    if (!name) return;
    if (3 * name.length > MAX_NAME_BYTES && new Blob([name]).size > MAX_NAME_BYTES) {
      this.fail(`the name “${name.slice(0, 30)}…” is longer than ${MAX_NAME_BYTES} bytes`);
    }
    if (++this.cards > MAX_CARDS) this.fail(`over ${MAX_CARDS.toLocaleString("en")} cards`);
    this.onCard(card);
  }
}

/** A copy. A string cut from a piece of the file would keep that whole piece in memory. */
export function detached<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

function blank(): Draft {
  return {
    name: "",
    text: "",
    properties: {},
    tableRow: 0,
    token: false,
    entersTapped: false,
    printings: [],
    related: [],
    reverseRelated: [],
  };
}

function printing(set: string, attributes: Attributes): Printing {
  if (attributes.picURL === undefined) return { set, attributes };
  const { picURL, ...others } = attributes;
  return { set, attributes: { ...others, picurl: others.picurl || picURL } };
}

function relation(name: string, attributes: Attributes): Relation {
  const { count = "", attach } = attributes;
  const number = Number(/^(?:x=)?(\d{1,4})$/i.exec(count.trim())?.[1]);
  return {
    name,
    count: number || 1,
    ask: /^\s*x/i.test(count),
    mode: attach === undefined ? "create" : attach === "transform" ? "transform" : "attach",
    persistent: "persistent" in attributes,
    exclude: "exclude" in attributes,
    faceDown: "facedown" in attributes,
  };
}

function malformed(message: string): string {
  const problem = message.replace(/^\d+:\d+: /, "").replace(/\.$/, "");
  if (problem.includes("entity")) {
    return "the XML uses an entity; write the character itself, or &amp; for &";
  }
  return `malformed XML: ${problem.slice(0, 120)}`;
}
