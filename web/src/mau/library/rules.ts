/** The server's house rules: bundled, local and in the library. Each call rejects with a `Failure`. */

import { asJson, ask } from "../../transport/request.ts";

export const MAX_NAME_LENGTH = 60;
export const MAX_SENTENCE_LENGTH = 200;

export interface Summary {
  /** `pack:SLUG`, `local:NAME` or `library:NUMBER`. */
  readonly reference: string;
  readonly name: string;
  readonly description: string;
  /** Empty outside the library. */
  readonly author: string;
  readonly starts: boolean;

  // Of a local rule:
  readonly file?: string;
  readonly problem?: { readonly message: string; readonly line: number | null } | null;

  // Of one in the library:
  readonly version?: number;
  /** The reference of its last version. */
  readonly newest?: string;
  /** Seconds since 1970. */
  readonly published?: number;
  readonly standing?: "published" | "withdrawn" | "removed";
  /** Why it was removed. */
  readonly reason?: string;
}

export interface HouseRule extends Summary {
  readonly text: string;
  /** Whether whoever is signed in published it. */
  readonly mine?: boolean;
}

export interface Listing {
  readonly rules: readonly Summary[];
  /** Give it to `searchLibrary` for the next page. */
  readonly more?: string | null;
  /** With the Scripts folder itself. */
  readonly trouble?: string | null;
}

export interface Submission {
  readonly name: string;
  readonly description: string;
  readonly text: string;
}

function get<Answer>(path: string): Promise<Answer> {
  return ask(`/api/mau/rules/${path}`);
}

function post<Answer>(path: string, fields: object = {}): Promise<Answer> {
  return ask(`/api/mau/rules/${path}`, asJson(fields));
}

const spelt = (reference: string) => encodeURIComponent(reference).replace("%3A", ":");

export const listBundled = () => get<Listing>("bundled");
export const listLocal = () => get<Listing>("local");
export const reloadLocal = () => post<Listing>("local/reload");
export const listMine = () => get<Listing>("mine");
export const searchLibrary = (q: string, after = "") =>
  get<Listing>(`library?${new URLSearchParams({ q, after })}`);

/** Without its colon, a reference could be the name of one of the lists. */
export const readRule = (reference: string) =>
  get<HouseRule>(spelt(reference.includes(":") ? reference : `:${reference}`));
export const publish = (submission: Submission) => post<HouseRule>("library", submission);
export const withdraw = (reference: string) => post<HouseRule>(`${spelt(reference)}/withdraw`);
export const remove = (reference: string, reason: string) =>
  post<HouseRule>(`${spelt(reference)}/remove`, { reason });

export const isReference = (choice: string) => /^(pack|local|library):[^\n]+$/.test(choice);
export const pageOf = (reference: string) => `/rules?rule=${spelt(reference)}`;
export const copyInEditor = (reference: string) => `/lab/mau?rule=${spelt(reference)}`;

export function isAdoptable({ problem, standing = "published" }: Summary): boolean {
  return !problem && standing === "published";
}

/** As the library does it, so that one search means the same on every shelf. */
function folded(text: string): string {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return plain.normalize("NFC").toLowerCase();
}

/** Those with every word somewhere; first those with all of them in the name. */
export function matching(rules: readonly Summary[], query: string): Summary[] {
  const words = folded(query).split(/\s+/);
  const hasAll = (text: string) => words.every((word) => folded(text).includes(word));
  const found = rules.filter((rule) => hasAll(`${rule.name} ${rule.description} ${rule.author}`));
  return found.sort((one, other) => Number(hasAll(other.name)) - Number(hasAll(one.name)));
}
