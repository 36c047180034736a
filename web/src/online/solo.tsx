/** A game against bots, or on one device, opened by its link: its player's, or else only watched. */

import { useCallback, useState } from "preact/hooks";
import { recall } from "../lobby/memory.ts";
import { Occasion } from "../table/parts/bar.tsx";
import { Table } from "../table/table.tsx";
import type { Listing, Welcome } from "../transport/messages.ts";
import { connectNoting, type Listener } from "../transport/socket.ts";
import { Gone, labAddress } from "./leaving.tsx";
import { Strip } from "./notices.tsx";

interface Props {
  readonly room: string;
  readonly listing: Listing;
  readonly guide: string | undefined;
}

export function SoloTable({ room, listing, guide }: Props) {
  const [welcome, setWelcome] = useState<Welcome | null>(null);
  const [gone, setGone] = useState(false);
  const connect = useCallback((table: Listener) => {
    // Without the token, which only the tab that began the game has, the cookie may claim it.
    const kept = recall(listing.game)?.ticket;
    return connectNoting(kept?.room === room ? kept : { room, token: null }, table, setWelcome);
  }, []);
  const page = `/games/${encodeURIComponent(listing.game)}`;
  const again = () => {
    const options = (welcome?.options ?? []).map(([key, value]) => [key, String(value)]);
    const query = new URLSearchParams(options);
    query.set("players", String(listing.names.length));
    query.set("opponents", listing.opponents);
    if (listing.level !== "normal") query.set("bots", listing.level);
    location.assign(`${page}?${query}`);
  };
  const watching = welcome?.yours.length === 0;
  return (
    <div class="table-frame">
      <Occasion.Provider value={{ welcome }}>
        <Table
          title={listing.title}
          guide={guide}
          connect={connect}
          room={room}
          footer={watching && <Strip words="You are watching" />}
          edit={(stop) => labAddress(room, listing, stop)}
          onNewGame={() => location.assign(`${page}?setup`)}
          onPlayAgain={again}
          onGone={() => setGone(true)}
        />
      </Occasion.Provider>
      {gone && <Gone />}
    </div>
  );
}
