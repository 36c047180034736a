/** Finds entries by what they are called and what they do. */

/** An entry of a reference, in whichever language. */
export interface Topic {
  readonly kind: string;
  readonly name: string;
  readonly signature: string;
  readonly summary: string;
  readonly section: string;
  readonly within: string | null;
  readonly values?: readonly string[];
}

/** The entries that have every word of the query, best first and otherwise in reading order. */
export function search<Entry extends Topic>(entries: readonly Entry[], query: string): Entry[] {
  const terms = query.toLowerCase().match(/[a-z0-9]+/g) ?? [query.trim()];
  const scored = entries.flatMap((entry) => {
    const scores = terms.map((term) => score(entry, term));
    const total = scores.reduce((sum, each) => sum + each, bonus(entry, query.trim(), terms));
    return scores.includes(0) ? [] : [{ entry, total }];
  });
  return scored.sort((a, b) => b.total - a.total).map(({ entry }) => entry);
}

function ownName({ name }: Topic): string {
  return name.replace(/^.*[:.]/, "").toLowerCase();
}

/** `next round` means `NextRound`, and `:Tag` means the type rather than anything called tag. */
function bonus(entry: Topic, query: string, terms: readonly string[]): number {
  return (entry.name === query ? 50 : 0) + (ownName(entry) === terms.join("") ? 100 : 0);
}

function score(entry: Topic, term: string): number {
  const [name, own] = [entry.name.toLowerCase(), ownName(entry)];
  if (own.startsWith(term)) return 60 + (20 * term.length) / own.length;
  if (hasWord(entry.name, term)) return 50;
  if (name.includes(term)) return 40;
  if (hasWord([entry.signature, ...(entry.values ?? [])].join(" "), term)) return 20;
  if (hasWord(entry.summary, term)) return 12;
  if (hasWord(`${entry.section} ${entry.kind}`, term)) return 8;
  if (!/\w/.test(term)) return entry.signature.includes(term) ? 20 : +entry.summary.includes(term);
  const stem = term.replace(/(?:ing|ed|es|s)$/, "");
  if (stem !== term && stem.length > 2) return score(entry, stem) * 0.7;
  return term.length > 4 && isOneSlipFrom(own, term) ? 5 : 0;
}

function hasWord(text: string, start: string): boolean {
  const words = text.split(/[^A-Za-z0-9]+/).flatMap((word) => [word, ...word.split(/(?=[A-Z])/)]);
  return words.some((word) => word.toLowerCase().startsWith(start));
}

/** One letter is missing, extra or wrong, or two are swapped. */
export function isOneSlipFrom(name: string, term: string): boolean {
  const without = (word: string) => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  const near = new Set(without(term));
  return without(name).some((each) => near.has(each));
}
