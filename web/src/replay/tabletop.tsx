/** A tabletop's record on its table. The server sends the whole game, and it is wound here. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Notice } from "../online/notices.tsx";
import { Tabletop } from "../tabletop/table/tabletop.tsx";
import { download } from "../transport/files.ts";
import type { Ticket } from "../transport/rooms.ts";
import { RoomSocket } from "../transport/socket.ts";
import type { Cast, Film, ScreeningNews } from "../transport/tabletop-messages.ts";
import { Controls, Sights } from "./controls.tsx";
import { OPENING, type Sight } from "./projector.ts";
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

interface ShowingProps extends Pick<Props, "onOpenAnother"> {
  readonly film: Film;
  readonly sight: Sight;
  readonly onSeek: (sight: Sight) => void;
  readonly children: ComponentChildren;
}

const unheeded = async () => [];

function Showing({ film, sight, onSeek, onOpenAnother, children }: ShowingProps) {
  const spool = useMemo(() => new Spool(film.batches), [film]);
  const position = Math.min(sight.position, spool.length);
  return (
    <Tabletop
      state={spool.at(position)}
      you={film.seat < 0 ? null : film.seat}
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
          beatMs={BEAT_MS}
          onSeek={onSeek}
        >
          {children}
        </Controls>
      }
    />
  );
}

/** A game whose record is not shared. The page has no more than this one sight of it. */
export function OneSight(props: Pick<ShowingProps, "film" | "onOpenAnother">) {
  const [sight, setSight] = useState(OPENING);
  return (
    <Showing {...props} sight={sight} onSeek={setSight}>
      Hidden cards stay hidden until their players share them.
    </Showing>
  );
}

export function TabletopScreening({ record, ticket, onOpenAnother, onGone }: Props) {
  const [cast, setCast] = useState<Cast | null>(null);
  const [film, setFilm] = useState<Film | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [sight, setSight] = useState(OPENING);
  const socket = useRef<RoomSocket<ScreeningNews> | null>(null);
  useEffect(() => {
    socket.current = new RoomSocket<ScreeningNews>(ticket, {
      // What has arrived can still be watched, and a new `cast` asks for whatever has not.
      lost: setTrouble,
      receive(message) {
        setTrouble(null);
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
  if (!cast || !film) return trouble && <Notice words={trouble} />;
  return (
    <Showing film={film} sight={sight} onSeek={setSight} onOpenAnother={onOpenAnother}>
      <Sights
        sight={sight}
        sitters={cast.players.map(([, name]) => ({ name, bot: false }))}
        onSeek={setSight}
        onDownload={() => download(record, "tabletop-record.json")}
      />
    </Showing>
  );
}
