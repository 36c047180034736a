/** One record on the table, with its controls. */

import { useCallback, useRef, useState } from "preact/hooks";
import { Occasion } from "../table/parts/bar.tsx";
import { Table } from "../table/table.tsx";
import { download } from "../transport/files.ts";
import type { Position, Welcome } from "../transport/messages.ts";
import type { Ticket } from "../transport/rooms.ts";
import type { Listener } from "../transport/socket.ts";
import { Controls, Sights } from "./controls.tsx";
import { OPENING, Projector, type Sight } from "./projector.ts";

interface Props {
  readonly record: Blob;
  readonly ticket: Ticket;
  readonly onEdit: () => void;
  readonly onOpenAnother: () => void;
  /** The server has let the replay go, and must be sent the record again. */
  readonly onGone: () => void;
}

export function Screening({ record, ticket, onEdit, onOpenAnother, onGone }: Props) {
  const [welcome, welcomed] = useState<Welcome | null>(null);
  const [shown, arrived] = useState<Position | null>(null);
  const [sight, setSight] = useState(OPENING);
  const projector = useRef<Projector | null>(null);
  const connect = useCallback(
    (table: Listener) => {
      projector.current = new Projector(ticket, sight, { table, welcomed, arrived });
      return projector.current;
    },
    [ticket],
  );
  const seek = (wanted: Sight) => {
    setSight(wanted);
    projector.current?.seek(wanted);
  };
  const controls = welcome && shown && (
    <Controls sight={sight} shown={shown} onSeek={seek}>
      <Sights
        sight={sight}
        sitters={welcome.sitters}
        onSeek={seek}
        onDownload={() => download(record, `${welcome.game}-record.json`)}
      />
    </Controls>
  );
  return (
    <Occasion.Provider value={{ welcome, another: "Open a record" }}>
      <Table
        title={welcome ? `${welcome.about.name} replay` : "Replay"}
        guide={undefined}
        connect={connect}
        review
        edit={() => onEdit}
        footer={controls}
        onNewGame={onOpenAnother}
        onPlayAgain={onOpenAnother}
        onGone={onGone}
      />
    </Occasion.Provider>
  );
}
