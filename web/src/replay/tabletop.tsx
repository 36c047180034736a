/** A tabletop's record on its table. The server sends the whole game, and it is wound here. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Notice } from "../online/notices.tsx";
import { Tabletop } from "../tabletop/table/tabletop.tsx";
import { download } from "../transport/files.ts";
import type { Ticket } from "../transport/rooms.ts";
import { RoomSocket } from "../transport/socket.ts";
import type { Cast, Film, ScreeningNews } from "../transport/tabletop-messages.ts";
import { Controls } from "./controls.tsx";
import { OPENING } from "./projector.ts";
import { Spool } from "./spool.ts";
import "../table/parts/tools.css";

const BEAT_MS = 700;

interface Props {
  readonly record: Blob;
  readonly ticket: Ticket;
  readonly onOpenAnother: () => void;
  /** The server has let the replay go, and must be sent the record again. */
  readonly onGone: () => void;
}

const unheeded = async () => [];

export function TabletopScreening({ record, ticket, onOpenAnother, onGone }: Props) {
  const [cast, setCast] = useState<Cast | null>(null);
  const [film, setFilm] = useState<Film | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [sight, setSight] = useState(OPENING);
  const socket = useRef<RoomSocket<ScreeningNews> | null>(null);
  useEffect(() => {
    socket.current = new RoomSocket<ScreeningNews>(ticket, {
      // What has arrived can still be watched, and a new `cast` asks for whatever has not.
      lost: () => {},
      receive(message) {
        if (message.type === "cast") setCast(message);
        else if (message.type === "film") setFilm(message);
        else if (message.code === "no_room") onGone();
        else setTrouble(message.reason);
      },
    });
    return () => socket.current?.close();
  }, [ticket]);
  const seat = cast?.players[sight.seat]?.[0];
  useEffect(() => {
    const { all_hands } = sight;
    if (seat !== undefined) socket.current?.send({ type: "seek", position: 0, seat, all_hands });
  }, [cast, seat, sight.all_hands]);
  const spool = useMemo(() => film && new Spool(film.batches), [film]);
  if (!cast || !film || !spool) return trouble && <Notice words={trouble} />;
  const position = Math.min(sight.position, spool.length);
  return (
    <Tabletop
      state={spool.at(position)}
      you={film.seat}
      send={unheeded}
      title="Tabletop replay"
      readOnly
      tools={
        <button type="button" class="tool replay-another" onClick={onOpenAnother}>
          Open a record
        </button>
      }
      footer={
        <Controls
          sight={{ ...sight, position }}
          shown={{ ...sight, position, length: spool.length, type: "position" }}
          sitters={cast.players.map(([, name]) => ({ name, bot: false }))}
          beatMs={BEAT_MS}
          onSeek={setSight}
          onDownload={() => download(record, "tabletop-record.json")}
        />
      }
    />
  );
}
