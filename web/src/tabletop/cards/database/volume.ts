/** The cards of one file, wherever its pages are kept, and look-ups across several. */

import { type CardInfo, merged, nameKey, type Relation } from "../card.ts";
import { Binder, type Index, PAGE_CARDS } from "./pages.ts";
import { Query } from "./query.ts";
import { CardReader } from "./reader.ts";

export interface Pages {
  cards(page: number): Promise<readonly string[]> | readonly string[];
  lines(): Promise<readonly string[]> | readonly string[];
}

export class Volume {
  readonly sets: ReadonlyMap<string, string>;
  private readonly places = new Map<string, number[]>();
  private readonly links = new Map<string, Relation[]>();
  private lines: ReturnType<Pages["lines"]> | undefined;

  constructor(
    readonly index: Index,
    private readonly pages: Pages,
  ) {
    this.sets = new Map(index.sets);
    for (const [place, name] of index.names.entries()) append(this.places, nameKey(name), place);
    for (const [name, token] of index.links) append(this.links, nameKey(name), token);
  }

  /** The ways in which the file spells the names that have this key. */
  spellings(key: string): string[] {
    return (this.places.get(key) ?? []).map((place) => this.index.names[place] ?? "");
  }

  tokensOf(key: string): Relation[] {
    return this.links.get(key) ?? [];
  }

  entries(name: string): Promise<CardInfo[]> {
    const places = (this.places.get(nameKey(name)) ?? []).filter(
      (place) => this.index.names[place] === name,
    );
    return Promise.all(
      places.map(async (place) => {
        const page = await this.pages.cards(Math.floor(place / PAGE_CARDS));
        return JSON.parse(page[place % PAGE_CARDS] ?? "");
      }),
    );
  }

  async searchLines(): Promise<readonly string[]> {
    this.lines ??= await this.pages.lines();
    return this.lines;
  }
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** A small database, held in memory. Throws `Unreadable`. */
export function volumeOf(xml: string): Volume {
  const binder = new Binder();
  const reader = new CardReader((card) => binder.add(card));
  reader.write(xml);
  reader.end();
  const pages = binder.take(true);
  return new Volume(
    { names: binder.names, links: binder.links, sets: [...reader.sets] },
    {
      cards: (page) => pages[page]?.cards ?? [],
      lines: () => pages.flatMap((page) => page.lines),
    },
  );
}

/** The name as it is listed: in its own case, or as its front face if only that is there. */
export function listedName(volumes: readonly Volume[], name: string): string | null {
  const key = nameKey(name);
  for (const sought of new Set([key, key.split(" // ")[0] ?? key])) {
    const spellings = volumes.flatMap((volume) => volume.spellings(sought));
    if (spellings[0] !== undefined) return spellings.includes(name) ? name : spellings[0];
  }
  return null;
}

export async function find(volumes: readonly Volume[], name: string): Promise<CardInfo | null> {
  const listed = listedName(volumes, name);
  if (listed === null) return null;
  const [first, ...others] = (await Promise.all(volumes.map((v) => v.entries(listed)))).flat();
  const tokens = volumes.flatMap((volume) => volume.tokensOf(nameKey(listed)));
  return first ? merged(first, others, tokens) : null;
}

/** Every name that matches, the best first and then by the alphabet. */
export async function matches(volumes: readonly Volume[], text: string): Promise<string[]> {
  const query = new Query(text);
  const ranks = new Map<string, number>();
  for (const volume of volumes) {
    for (const [place, line] of (await volume.searchLines()).entries()) {
      const rank = query.rank(line);
      const name = volume.index.names[place] ?? "";
      if (rank !== null && !ranks.has(name)) ranks.set(name, rank);
    }
  }
  return [...ranks].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1)).map(([name]) => name);
}
