/** Gets a record, from a finished room or from a file, and has the server make a replay of it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.tsx";
import { useFilePicker } from "../forms/file-picker.tsx";
import { Trouble } from "../forms/trouble.tsx";
import { handOver, recordText, useDrop } from "../transport/files.ts";
import { Failure } from "../transport/request.ts";
import {
  fetchFilm,
  fetchRecord,
  MAX_RECORD_BYTES,
  openReplay,
  type Ticket,
  UNSHARED,
} from "../transport/rooms.ts";
import { pageAddress } from "../transport/site.ts";
import type { Film } from "../transport/tabletop-messages.ts";
import { Screening } from "./screening.tsx";
import "./replay.css";

interface Opened {
  readonly record: Blob;
  readonly ticket: Ticket;
  readonly attempt: number;
  /** For a tabletop's record. Its table is large, so it is fetched only then. */
  readonly tabletop: typeof import("./tabletop.tsx") | null;
}

/** All that can be had of a tabletop's game until its players share their cards. */
interface Glimpsed {
  readonly film: Film;
  readonly tabletop: typeof import("./tabletop.tsx");
}

/** The server has accepted it. */
async function isTabletops(record: Blob): Promise<boolean> {
  // Trimming takes off any byte order mark that decoding has left.
  return JSON.parse(recordText(await record.arrayBuffer()).trim()).engine === "tabletop";
}

/** A copy, because a file can change or go while its replay is being watched. */
async function readFile(file: File): Promise<Blob> {
  const unreadable = () => Promise.reject(new Error("That file cannot be read."));
  return new Blob([
    await file
      .slice(0, MAX_RECORD_BYTES + 1)
      .arrayBuffer()
      .catch(unreadable),
  ]);
}

export function Viewer({ room, game }: { room: string | null; game?: number }) {
  const [opened, setOpened] = useState<Opened | Glimpsed | null>(null);
  const [opening, setOpening] = useState(room !== null);
  const [error, setError] = useState<string | null>(null);
  const attempts = useRef(0);

  const open = async (source: Promise<Blob> | Blob): Promise<boolean> => {
    const attempt = ++attempts.current;
    const outcome = async () => {
      const record = await source;
      const ticket = await openReplay(record);
      const tabletop = (await isTabletops(record)) ? await import("./tabletop.tsx") : null;
      return { record, ticket, attempt, tabletop };
    };
    const otherwise = async (failure: Error) => {
      if (room === null || !(failure instanceof Failure) || failure.status !== UNSHARED)
        throw failure;
      return { film: await fetchFilm(room, game), tabletop: await import("./tabletop.tsx") };
    };
    setOpening(true);
    setError(null);
    const result = await outcome()
      .catch(otherwise)
      .catch((failure: Error) => failure);
    if (attempt !== attempts.current) return false;
    setOpening(false);
    if (result instanceof Error) setError(result.message);
    else setOpened(result);
    return !(result instanceof Error);
  };
  const openFile = async (file: File) => {
    // The address must not go on naming the room whose replay this has replaced.
    if (await open(readFile(file))) history.replaceState(null, "", location.pathname);
  };
  const edit = async (record: Blob) => {
    try {
      handOver(recordText(await record.arrayBuffer()));
      location.assign(pageAddress("/lab?record"));
    } catch {
      setError(
        "This browser cannot carry it to the lab. Download the record, and import it there.",
      );
    }
  };
  const { pick, input } = useFilePicker(openFile, { accept: ".json,application/json" });
  useEffect(() => void (room !== null && open(fetchRecord(room, game))), []);
  useDrop(openFile);

  return (
    <>
      {input}
      {opened && "film" in opened ? (
        <opened.tabletop.OneSight film={opened.film} onOpenAnother={pick} />
      ) : opened?.tabletop ? (
        <opened.tabletop.TabletopScreening
          key={opened.attempt}
          record={opened.record}
          ticket={opened.ticket}
          onOpenAnother={pick}
          onGone={() => void open(opened.record)}
        />
      ) : opened ? (
        <Screening
          key={opened.attempt}
          record={opened.record}
          ticket={opened.ticket}
          onEdit={() => void edit(opened.record)}
          onOpenAnother={pick}
          onGone={() => void open(opened.record)}
        />
      ) : (
        <div class="replay-landing masthead" aria-busy={opening}>
          <a class="brand" href={pageAddress("/")}>
            Cardwright
          </a>
          <h1>
            Watch it <span>again.</span>
          </h1>
          <p>Step through a finished game from any seat, with every hand face up.</p>
          <div class="replay-target">
            <button type="button" class="button" onClick={pick}>
              Open a record
            </button>
            <span role="status">{opening ? "Opening the record…" : "or drop its file here"}</span>
          </div>
          <Trouble words={error} />
        </div>
      )}
      {opened && error && (
        <Dialog title="That record cannot be shown" onClose={() => setError(null)}>
          <p class="dialog-text">{error}</p>
          <footer>
            <button type="button" class="button" autofocus onClick={() => setError(null)}>
              OK
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
