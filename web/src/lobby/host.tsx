/** Opens rooms for one game and puts a table in front of each. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { labAddress } from "../online/leaving.tsx";
import { OpeningDialog } from "../online/opening.tsx";
import { Occasion } from "../table/parts/bar.tsx";
import { Table } from "../table/table.tsx";
import type { About, Company, Stop, Welcome } from "../transport/messages.ts";
import { openRoom, type Setup, type TableOrder } from "../transport/rooms.ts";
import { pageAddress, SITE } from "../transport/site.ts";
import { connectNoting, type Listener } from "../transport/socket.ts";
import type { Arrival } from "./arrival.ts";
import { remember, type Visit } from "./memory.ts";
import { isSolitary, SetupDialog } from "./setup.tsx";

const GONE = SITE ? "That game cannot go on." : "The server no longer has that game.";

interface Props {
  readonly engine: Company["engine"];
  readonly game: string;
  readonly about: About;
  readonly guide: string | undefined;
  /** Whether the game has cards of its own to print. */
  readonly printable: boolean;
  readonly arrival: Arrival;
}

export function Host({ engine, game, about, guide, printable, arrival }: Props) {
  const [visit, setVisit] = useState<Visit | null>(
    arrival.kind === "resume" ? arrival.visit : null,
  );
  const [asking, setAsking] = useState(arrival.kind === "ask");
  const [inviting, setInviting] = useState<TableOrder | null>(
    arrival.kind === "invite" ? { game } : null,
  );
  const [error, setError] = useState<string | null>(null);
  const [welcome, setWelcome] = useState<Welcome | null>(null);
  const opening = useRef(false);
  const ticket = visit?.ticket;
  const last: Setup =
    visit?.setup ?? (arrival.kind === "start" ? arrival.setup : { opponents: "bots" });

  const start = async (setup: Setup) => {
    if (opening.current) return;
    opening.current = true;
    try {
      const opened = { ticket: await openRoom(game, setup), setup, ended: false };
      remember(game, opened);
      setVisit(opened);
      setError(null);
      setAsking(false);
    } catch (failure) {
      setError((failure as Error).message);
      setAsking(true);
    } finally {
      opening.current = false;
    }
  };
  const playAgain = () => void start({ ...last, seed: undefined });
  const onGone = (seen: boolean) => {
    if (!seen) return playAgain();
    setError(GONE);
    setAsking(true);
  };
  const edit = (stop: Stop | null) =>
    labAddress(ticket?.room, { engine, game, custom: false }, stop);
  const stopAsking = () => {
    setAsking(false);
    setError(null);
  };

  useEffect(() => void (arrival.kind === "start" && start(arrival.setup)), []);
  const connect = useMemo(
    () => (ticket ? (table: Listener) => connectNoting(ticket, table, setWelcome) : null),
    [ticket],
  );
  const invite = ({ players, options, level }: Pick<Setup, "players" | "options" | "level">) =>
    setInviting({ game, players, options, level });
  const commands =
    SITE || isSolitary(about) ? [] : [{ label: "Play with friends", act: () => invite(last) }];
  const showCards = () => location.assign(pageAddress(`/games/${encodeURIComponent(game)}/cards`));
  const printing = printable ? [{ label: "Print the cards", act: showCards }] : [];
  const stopInviting = () =>
    visit || asking ? setInviting(null) : location.assign(pageAddress("/"));

  return (
    <Occasion.Provider value={{ welcome, commands: [...commands, ...printing] }}>
      <Table
        key={ticket?.room}
        title={about.name}
        guide={guide}
        connect={connect}
        room={ticket?.room}
        edit={edit}
        onNewGame={() => setAsking(true)}
        onPlayAgain={playAgain}
        onEnded={() => visit && remember(game, { ...visit, ended: true })}
        onGone={onGone}
      />
      {asking && (
        <SetupDialog
          about={about}
          last={last}
          error={error}
          levels
          onStart={start}
          onInvite={SITE ? undefined : invite}
          onClose={visit ? stopAsking : () => location.assign(pageAddress("/"))}
        />
      )}
      {inviting && (
        <OpeningDialog
          title={`Play ${about.name} with friends`}
          order={inviting}
          onClose={stopInviting}
        />
      )}
    </Occasion.Provider>
  );
}
