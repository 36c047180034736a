/** The ways in which rules come to be open: an example, a save, a file, or the page's address. */

import { takeHandedOver } from "../transport/files.ts";
import { fetchRecordText, fetchSource, fetchStarter } from "../transport/lab.ts";
import type { Failure } from "../transport/request.ts";
import { fetchListing, fetchRules } from "../transport/rooms.ts";
import { freshWork, keptWork, type Work } from "./desk.ts";
import { cleaned } from "./editor/marks.ts";
import { type Imported, readRecord } from "./importing.ts";
import type { Bookmark } from "./rehearsal.ts";
import type { Shelf } from "./shelf.ts";

const UNREADABLE = 422;

export interface Opening {
  readonly work: Work;
  /** Without one, the game is dealt afresh. */
  readonly bookmark?: Bookmark;
}

export function ofImported({ name, trial }: Imported): Opening {
  return { work: freshWork(name, trial.rules, trial.files), bookmark: { trial, position: null } };
}

export async function ofBlank(): Promise<Opening> {
  return { work: freshWork("My game", cleaned(await fetchStarter())) };
}

export async function ofGame(game: string): Promise<Opening> {
  const { rules, files, file } = await fetchSource(game).catch((failure: Failure) => {
    // A file that cannot be read just now is followed all the same, until it can.
    if (failure.status === UNREADABLE) return { rules: "", files: {}, file: game };
    throw failure;
  });
  return { work: { ...freshWork(game, cleaned(rules), files), game, file } };
}

/** A room's moves, under the game's file as it is now if it has one. A lost room leaves the game. */
async function ofRoom(room: string, game: string | null): Promise<Opening> {
  const recorded = fetchRecordText(room).then((text) => ofImported(readRecord(text)));
  if (game === null) return recorded;
  const played = await recorded.catch(() => null);
  const served = await ofGame(game).catch((failure) => played ?? Promise.reject(failure));
  return played
    ? { work: served.work.file ? served.work : played.work, bookmark: played.bookmark }
    : served;
}

/** The rules of a table, which need not be any of the server's games. */
async function ofTable(room: string): Promise<Opening> {
  const [{ title }, { rules, files }] = await Promise.all([fetchListing(room), fetchRules(room)]);
  return { work: freshWork(title, cleaned(rules), files) };
}

/** With nothing asked for: what the tab had open, or else the Draft, or else a blank game. */
export async function ofHabit(visit: Opening | null, shelf: Shelf): Promise<Opening> {
  const [draft] = shelf.list("draft");
  return visit ?? (draft ? { work: keptWork(draft) } : ofBlank());
}

/** Null if the address asks for nothing new. */
export async function ofAddress(
  query: URLSearchParams,
  visit: Opening | null,
  returning: boolean,
): Promise<Opening | null> {
  const [game, room] = [query.get("game"), query.get("room")];
  const record = query.has("record") ? takeHandedOver() : null;
  if (record !== null) return ofImported(readRecord(record));
  if (room !== null) return ofRoom(room, game);
  if (query.has("table")) return ofTable(query.get("table") ?? "");
  return game === null || (returning && visit?.work.game === game) ? null : ofGame(game);
}
