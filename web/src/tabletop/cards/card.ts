/** What a card database says of a card. */

export interface Printing {
  readonly set: string;
  /** As in the file: `picurl`, `uuid`, `num`, `rarity` and any others. */
  readonly attributes: Readonly<Record<string, string>>;
}

/** A card that another one creates. */
export interface Relation {
  readonly name: string;
  /** How many; where the player is to be asked, the number to suggest. */
  readonly count: number;
  readonly ask: boolean;
  /** `attach` is CREATE_TOKEN's ATTACH_TO, and `transform` its TRANSFORM_INTO. */
  readonly mode: "create" | "attach" | "transform";
  /** It survives a change of zone. */
  readonly persistent: boolean;
  /** It is left out of "create all". */
  readonly exclude: boolean;
  readonly faceDown: boolean;
}

export interface CardInfo {
  readonly name: string;
  readonly text: string;
  /** Free-form: `type`, `maintype`, `pt`, `manacost`, `cmc`, `colors`, `loyalty`, `side`… */
  readonly properties: Readonly<Record<string, string>>;
  /** 0 land, 1 other permanent, 2 creature, 3 spell. */
  readonly tableRow: number;
  readonly token: boolean;
  readonly entersTapped: boolean;
  readonly printings: readonly Printing[];
  /** Once looked up, this has the tokens that name the card from their side too. */
  readonly related: readonly Relation[];
  /** The cards that create this one. */
  readonly reverseRelated: readonly Relation[];
}

export const SPELL_ROW = 3;

const BASIC_LANDS = ["plains", "island", "swamp", "mountain", "forest"];

/** The colour of a card that is named as a basic land is. A pasted list comes with no database. */
export function basicLandColour(name: string): string | undefined {
  return "WUBRG"[BASIC_LANDS.indexOf(nameKey(name).replace(/^snow-covered /, ""))];
}

/** The `y` at which a card lands on the table. A spell goes there only if it is forced to. */
export function gridRow({ tableRow }: CardInfo): number {
  return tableRow === SPELL_ROW ? 1 : 2 - tableRow;
}

/** The same for every spelling of a name that a deck list may have. */
export function nameKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll("’", "'")
    .replaceAll("æ", "ae")
    .replace(/\s+/g, " ")
    .replace(/ ?\/[/ ]*/g, " // ")
    .trim();
}

/** One card from all the entries of its name. The first has the say; the rest add to it. */
export function merged(first: CardInfo, others: readonly CardInfo[], links: Relation[]): CardInfo {
  const all = [first, ...others];
  const related = [...all.flatMap((card) => card.related), ...links];
  return {
    ...first,
    printings: distinct(all.flatMap((card) => card.printings)),
    related: distinct(related),
  };
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
