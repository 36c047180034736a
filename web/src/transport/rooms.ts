import { storedToken } from "../online/keys.ts";
import type { Files } from "./files.ts";
import type { Listing, Scalar } from "./messages.ts";
import { answerOf, asJson, ask, request } from "./request.ts";
import type { Film } from "./tabletop-messages.ts";

export interface Setup {
  readonly opponents: "bots" | "hotseat";
  readonly level?: Listing["level"];
  readonly players?: number;
  /** Decimal digits: a seed can be too large for a JavaScript number. */
  readonly seed?: string;
  readonly options?: Readonly<Record<string, Scalar>>;
}

export interface Ticket {
  readonly room: string;
  /** Null only watches. */
  readonly token: string | null;
}

async function post(address: string, order: object): Promise<Ticket> {
  const { room, token = null } = await ask<Ticket>(address, asJson(order));
  return { room, token };
}

export function openRoom(game: string, setup: Setup): Promise<Ticket> {
  return post("/api/rooms", { game, ...setup });
}

/** A table for friends: of one of the server's games, or of rules of one's own. */
export type TableOrder = (
  | { readonly game: string }
  | { readonly rules: string; readonly files: Files }
) &
  Pick<Setup, "players" | "options" | "level"> & { readonly public?: boolean };

export function openTable(order: TableOrder, name: string): Promise<Ticket> {
  return post("/api/rooms", { ...order, opponents: "friends", name });
}

export interface ListedRoom {
  readonly room: string;
  readonly listing: Listing;
}

export function fetchLobby(): Promise<ListedRoom[]> {
  return ask("/api/lobby", { cache: "no-store" });
}

export async function fetchListing(room: string): Promise<Listing> {
  return (await ask<ListedRoom>(`/api/rooms/${encodeURIComponent(room)}`)).listing;
}

export function fetchRules(room: string): Promise<{ rules: string; files: Files }> {
  return ask(`/api/rooms/${encodeURIComponent(room)}/rules`);
}

/** Of that game, or the last to have ended. A tabletop answers according to who asks. */
function recall(what: "record" | "film", room: string, game?: number): Promise<Response> {
  const token = storedToken(room);
  const address = `/api/rooms/${encodeURIComponent(room)}/${what}${game ? `?game=${game}` : ""}`;
  return request(address, token ? { headers: { authorization: `Bearer ${token}` } } : {});
}

/** The status of a tabletop's record while a player keeps their cards to themselves. */
export const UNSHARED = 423;

export async function fetchRecord(room: string, game?: number): Promise<Blob> {
  return (await recall("record", room, game)).blob();
}

/** A tabletop's game as this browser's player saw it. */
export async function fetchFilm(room: string, game?: number): Promise<Film> {
  return answerOf(await recall("film", room, game));
}

/** The server's limit. One byte more of a larger file is enough for it to say so. */
export const MAX_RECORD_BYTES = 8 * 2 ** 20;

export function openReplay(record: Blob): Promise<Ticket> {
  return post("/api/replays", record);
}
