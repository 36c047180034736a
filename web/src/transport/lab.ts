/** Everything that the lab's page asks of the server. Each call rejects with a `Failure`. */

import type { Files } from "./files.ts";
import type {
  About,
  Diagnosis,
  Finding,
  LabCommand,
  LabMessage,
  Proofs,
  Reference,
  Rerun,
  Scalar,
  Trial,
} from "./messages.ts";
import { answerOf, asJson, type Failure, letGo, NOT_MODIFIED, request } from "./request.ts";
import { fetchRecord, type Ticket } from "./rooms.ts";
import { type Line, type Listener, RoomSocket } from "./socket.ts";

export const MAX_RULES_BYTES = 256 * 1024;

const MOST_ATTEMPTS = 3;
const LONGEST_WAIT_MS = 5000;

export interface Example {
  readonly game: string;
  readonly about: About;
}

export interface GameSource {
  readonly rules: string;
  readonly files: Files;
  /** The name of the file that the server follows; null for a bundled game. */
  readonly file: string | null;
  readonly tag: string | null;
}

/** Rules that have reached a table. */
export interface Seated {
  readonly about: About;
  readonly rerun: Rerun;
}

export type Attempt = Partial<Trial> & Pick<Trial, "rules">;

export interface PlaytestOrder {
  readonly rules: string;
  readonly files: Files;
  readonly name: string;
  readonly games: number;
  readonly players: number;
  /** One for each seat, or one for all. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly options: Readonly<Record<string, Scalar>>;
  readonly vary: string | null;
  readonly values: readonly Scalar[];
  readonly skill: boolean;
}

/** In deals, of which the first `games` are those asked for and the rest measure skill. */
export interface PlaytestProgress {
  readonly done: number;
  readonly total: number;
  readonly games: number;
  readonly over: boolean;
}

/** One report three times: as data, as markup for this page, and as a page of its own. */
export interface PlaytestResult {
  readonly cut_short: "stop" | "time" | null;
  readonly report: {
    readonly game: string;
    readonly failures: readonly { examples: readonly { file: string; record: object }[] }[];
  };
  readonly body: string;
  readonly page: string;
}

export interface LabLine extends Line {
  send(message: Parameters<Line["send"]>[0] | LabCommand): void;
}

/** Waits and asks again when the server says that it is being asked too often. */
async function patiently(address: string, details?: RequestInit): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(address, details);
    } catch (failure) {
      const { status, waitMs } = failure as Failure;
      if (status !== 429 || attempt === MOST_ATTEMPTS || waitMs > LONGEST_WAIT_MS) throw failure;
      await new Promise((resolve) => setTimeout(resolve, waitMs || 1000));
    }
  }
}

async function askPatiently<Answer>(address: string, details?: RequestInit): Promise<Answer> {
  return answerOf(await patiently(address, details));
}

function asText(body: string): RequestInit {
  return { method: "POST", headers: { "content-type": "text/plain; charset=utf-8" }, body };
}

const roomAddress = ({ room }: Ticket) => `/api/lab/rooms/${encodeURIComponent(room)}`;

export async function listExamples(): Promise<Example[]> {
  const games = await askPatiently<(Example & { readonly engine: string })[]>("/api/games");
  return games.filter(({ engine }) => engine === "ges");
}

/** Null if the source still has the `known` tag. */
export async function fetchSource(game: string): Promise<GameSource>;
export async function fetchSource(game: string, known: string | null): Promise<GameSource | null>;
export async function fetchSource(game: string, known?: string | null): Promise<GameSource | null> {
  const headers = known ? { "if-none-match": known } : undefined;
  const address = `/api/games/${encodeURIComponent(game)}/source`;
  const response = await patiently(address, { headers, cache: "no-store" });
  if (response.status === NOT_MODIFIED) return null;
  return { ...(await answerOf<GameSource>(response)), tag: response.headers.get("etag") };
}

export async function fetchStarter(): Promise<string> {
  return (await askPatiently<{ rules: string }>("/api/lab/starter")).rules;
}

export function fetchReference(): Promise<Reference> {
  return askPatiently("/api/lab/reference");
}

export async function fetchRecordText(room: string): Promise<string> {
  return (await fetchRecord(room)).text();
}

/** A picture that is empty is taken on trust, so a keystroke uploads no art. */
function withoutArt(files: Files): Files {
  const lighter = ([name, text]: [string, string]) => [name, /\.[ct]sv$/i.test(name) ? text : ""];
  return Object.fromEntries(Object.entries(files).map(lighter));
}

export function check(rules: string, thorough: boolean, files: Files): Promise<Diagnosis> {
  const bare = Object.keys(files).length === 0;
  const body = bare ? asText(rules) : asJson({ rules, files: withoutArt(files) });
  return askPatiently(`/api/lab/check${thorough ? "?thorough=true" : ""}`, body);
}

/** A sheet's or a picture's bytes, as the text that a game keeps. */
export function readGameFile(name: string, body: Blob): Promise<{ name: string; text: string }> {
  const headers = { "content-type": "application/octet-stream" };
  return askPatiently(`/api/lab/file?${new URLSearchParams({ name })}`, {
    method: "POST",
    headers,
    body,
  });
}

export function fetchProofs(files: Files): Promise<Proofs> {
  return askPatiently("/api/lab/cards", asJson({ files: withoutArt(files) }));
}

export function fetchCards(game: string): Promise<Proofs & { readonly pictures: Files }> {
  return askPatiently(`/api/games/${encodeURIComponent(game)}/cards`);
}

export async function format(rules: string): Promise<string> {
  return (await askPatiently<{ rules: string }>("/api/lab/format", asText(rules))).rules;
}

export function openTrial(trial: Attempt): Promise<Ticket & Seated> {
  return askPatiently("/api/lab/rooms", asJson(trial));
}

/** Without `files`, the table keeps those that it has. */
export function revise(ticket: Ticket, news: { rules: string; files?: Files }): Promise<Seated> {
  return askPatiently(
    `${roomAddress(ticket)}/rules`,
    asJson({ token: ticket.token, ...news }, "PUT"),
  );
}

export function release(ticket: Ticket): void {
  const token = encodeURIComponent(ticket.token ?? "");
  letGo(`${roomAddress(ticket)}?token=${token}`);
}

const PLAYTESTS = "/api/lab/playtests";

export async function beginPlaytest(order: PlaytestOrder): Promise<string> {
  return (await askPatiently<{ playtest: string }>(PLAYTESTS, asJson(order))).playtest;
}

export function advancePlaytest(key: string): Promise<PlaytestProgress> {
  return askPatiently(`${PLAYTESTS}/${key}/slices`, { method: "POST" });
}

export function concludePlaytest(key: string): Promise<PlaytestResult> {
  return askPatiently(`${PLAYTESTS}/${key}/report`, { method: "POST" });
}

export function abandonPlaytest(key: string): void {
  letGo(`${PLAYTESTS}/${key}`);
}

export function connect(ticket: Ticket, listener: Listener<LabMessage>): LabLine {
  return new RoomSocket<LabMessage>(ticket, listener);
}

/** What the server found wrong with rules that it would not put on a table. */
export function findingsOf({ answer }: Failure): readonly Finding[] {
  return (answer?.findings as Finding[] | undefined) ?? [];
}
