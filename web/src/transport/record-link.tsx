import { useEffect, useState } from "preact/hooks";
import { fetchRecord } from "./rooms.ts";
import { SITE } from "./site.ts";

/** A site has no address for a record, so its link holds the record itself. */
function HeldRecord({ room, game }: { room: string; game: string }) {
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => {
    const held = fetchRecord(room).then(URL.createObjectURL, () => null);
    void held.then(setAddress);
    return () => void held.then((last) => last && URL.revokeObjectURL(last));
  }, [room]);
  return address ? (
    <a href={address} download={`${game}-record.json`}>
      Download record
    </a>
  ) : null;
}

/** For a game that has ended. */
export function RecordLink({ room, game }: { room: string; game: string }) {
  return SITE ? (
    <HeldRecord room={room} game={game} />
  ) : (
    <a href={`/api/rooms/${encodeURIComponent(room)}/record`} download>
      Download record
    </a>
  );
}
