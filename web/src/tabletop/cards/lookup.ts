/** Every card that this browser knows: the user's files, the newest first, then the sample set. */

import { useEffect, useState } from "preact/hooks";
import type { CardInfo } from "./card.ts";
import { type CardFile, CardStorage } from "./database/storage.ts";
import { find, listedName, matches, type Volume, volumeOf } from "./database/volume.ts";
import sampleXml from "./sample/cards.xml?raw";

const CHANNEL = "cardwright.cards";
/** Other players choose names too, so what is remembered of them needs a bound. */
const REMEMBERED = 20_000;

/** What is known between one change of the files and the next. */
class Edition {
  readonly asked = new Map<string, Promise<CardInfo | null>>();
  readonly answered = new Map<string, CardInfo | null>();
  readonly own: Promise<{ files: CardFile[]; volumes: Volume[]; trouble: string }> = this.open();
  /** Those of `own`, once they have been read. */
  volumes: readonly Volume[] = [];

  private async open() {
    try {
      const storage = await CardStorage.open();
      const files = await storage.files();
      const volumes = await Promise.all(files.map((file) => storage.volume(file)));
      this.volumes = volumes;
      return { files, volumes, trouble: "" };
    } catch (error) {
      const newer = (error as Error).name === "VersionError";
      const trouble = newer
        ? "Your card files were stored by a newer release, and cannot be used by this one."
        : "This browser does not let the page store cards.";
      return { files: [], volumes: [], trouble };
    }
  }
}

let edition: Edition | undefined;
let sample: Volume | undefined;
let otherTabs: BroadcastChannel | undefined;
const watchers = new Set<() => void>();
const samples = new WeakSet<CardInfo>();

function current(): Edition {
  if (!otherTabs && typeof document !== "undefined") {
    otherTabs = new BroadcastChannel(CHANNEL);
    otherTabs.onmessage = renew;
  }
  edition ??= new Edition();
  return edition;
}

function sampleSet(): Volume {
  sample ??= volumeOf(sampleXml);
  return sample;
}

function renew(): void {
  edition = new Edition();
  for (const watcher of watchers) watcher();
}

/** Has every tab look its cards up again. */
export function filesChanged(): void {
  renew();
  otherTabs?.postMessage(null);
}

/** Something that is new whenever the files change, for a component's effects to depend on. */
export function useEdition(): object {
  const [seen, setSeen] = useState(current);
  useEffect(() => {
    const watcher = () => setSeen(current());
    watcher();
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return seen;
}

export async function cardFiles(): Promise<{ files: CardFile[]; trouble: string }> {
  return current().own;
}

async function fetchCard(from: Edition, name: string): Promise<CardInfo | null> {
  // Another tab may have removed the file; its message is then on the way.
  const own = await find((await from.own).volumes, name).catch(() => null);
  const card = own ?? (await find([sampleSet()], name));
  if (card && !own) samples.add(card);
  from.answered.set(name, card);
  return card;
}

/** Null if no database has the name, in any case or as its front face. It never rejects. */
export function lookUp(name: string): Promise<CardInfo | null> {
  const from = current();
  if (from.asked.size > REMEMBERED) {
    from.asked.clear();
    from.answered.clear();
  }
  const card = from.asked.get(name) ?? fetchCard(from, name);
  from.asked.set(name, card);
  return card;
}

/** What `lookUp` gave, without waiting. Undefined if it has yet to answer. */
export function known(name: string): CardInfo | null | undefined {
  return current().answered.get(name);
}

/** Undefined while it is being looked up. */
export function useCardInfo(name: string): CardInfo | null | undefined {
  const [, setAnswer] = useState<object>();
  const seen = useEdition();
  const card = known(name);
  useEffect(() => {
    if (card === undefined) void lookUp(name).then(() => setAnswer({}));
  }, [name, seen, card]);
  return card;
}

/** The name as its database spells it, or unchanged if none has it. */
export async function correctName(name: string): Promise<string> {
  const { volumes } = await current().own;
  return listedName(volumes, name) ?? listedName([sampleSet()], name) ?? name;
}

/** The names of all cards that match, the best first. `is:token` finds tokens. */
export async function searchNames(query: string): Promise<string[]> {
  return matches([...(await current().own).volumes, sampleSet()], query);
}

export async function search(query: string, limit = 50): Promise<CardInfo[]> {
  const cards = await Promise.all((await searchNames(query)).slice(0, limit).map(lookUp));
  return cards.filter((card) => card !== null);
}

export function isSample(card: CardInfo): boolean {
  return samples.has(card);
}

export function longSetName(code: string): string {
  return (
    current()
      .volumes.find((volume) => volume.sets.has(code))
      ?.sets.get(code) ?? ""
  );
}
