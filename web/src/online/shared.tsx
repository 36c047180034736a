/** A shared table's page: the waiting room or the game, with the chat beside it. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Pane } from "../dialogs/pane.tsx";
import { Bar, Occasion } from "../table/parts/bar.tsx";
import { Sharing } from "../table/sharing.ts";
import { Table } from "../table/table.tsx";
import type { Company } from "../transport/messages.ts";
import { Chat, ChatToggle, type Talk, Toasts, useTalk } from "./chat.tsx";
import type { Gathering } from "./gathering.ts";
import { Gone, labAddress } from "./leaving.tsx";
import { LastSeconds, marksOf } from "./marks.tsx";
import { Notices, Strip } from "./notices.tsx";
import { watcherCount, you } from "./people.ts";
import { Rematch } from "./rematch.tsx";
import { Roster } from "./roster.tsx";
import { WaitingRoom } from "./waiting.tsx";
import "./shared.css";

interface Props {
  readonly gathering: Gathering;
  readonly company: Company;
  readonly guide: string | undefined;
  readonly talk: Talk;
}

/** In another tab, so that the seat is not left empty. */
const openBeside = (address: string) => () => void window.open(address, "_blank", "noopener");

function Footer({ gathering }: { gathering: Gathering }) {
  const { welcome, seat, covered } = gathering;
  if (seat === null) return welcome && <Strip words="You are watching" />;
  const back = () => gathering.ask({ type: "cover", seat, covered: false });
  return covered ? (
    <Strip words="A bot is playing for you">
      <button type="button" class="button" onClick={back}>
        I’m back
      </button>
    </Strip>
  ) : null;
}

function Game({ gathering, company, guide, talk, onSeats }: Props & { onSeats: () => void }) {
  const { room, welcome, seat, covered } = gathering;
  const [listing, setListing] = useState(false);
  const playing = company.phase === "playing";
  const sitting = (you(company)?.seat ?? null) !== null;
  const watching = watcherCount(company);
  const deadline = gathering.deadlines.get(seat ?? -1);
  const sharing: Sharing = {
    marks: (at, due) => marksOf(gathering, company, at, due),
    hosting: company.you === company.host,
    again: sitting ? "Rematch" : "Join the next game",
    hurried: playing && (company.timer !== null || seat === null || covered),
    afterwards: (onClose) => (
      <Rematch
        gathering={gathering}
        company={company}
        onSeats={onSeats}
        onChat={() => talk.show(true)}
        onClose={onClose}
      />
    ),
  };
  const stepAway = () => seat !== null && gathering.ask({ type: "cover", seat, covered: true });
  const occasion = {
    welcome,
    another: playing ? "People" : "Seats and terms",
    note: watching > 0 ? `${watching} watching` : undefined,
    tools: <ChatToggle talk={talk} />,
    commands: playing && seat !== null && !covered ? [{ label: "Step away", act: stepAway }] : [],
  };
  const again = () => {
    if (sitting) gathering.ask({ type: "ready", ready: true });
    onSeats();
  };
  return (
    <Pane>
      <Occasion.Provider value={occasion}>
        <Sharing.Provider value={sharing}>
          <Table
            title={company.about.name}
            guide={guide}
            connect={gathering.connect}
            room={room}
            footer={<Footer gathering={gathering} />}
            edit={(stop) => openBeside(labAddress(room, company, stop))}
            onNewGame={playing ? () => setListing(true) : onSeats}
            onPlayAgain={again}
          />
        </Sharing.Provider>
      </Occasion.Provider>
      {deadline !== undefined && company.timer !== null && (
        <LastSeconds deadline={deadline} timer={company.timer} />
      )}
      {listing && playing && (
        <Roster gathering={gathering} company={company} onClose={() => setListing(false)} />
      )}
    </Pane>
  );
}

function Anteroom({ onBack, guide, talk, ...props }: Props & { onBack: (() => void) | null }) {
  const { gathering, company } = props;
  const source = labAddress(gathering.room, company, null);
  const bar = (
    <Occasion.Provider value={{ welcome: null, tools: <ChatToggle talk={talk} /> }}>
      <Bar title={company.about.name} guide={guide} edit={openBeside(source)} />
    </Occasion.Provider>
  );
  const rules = guide ? (
    <a href={guide}>How to play</a>
  ) : (
    <a href={source} target="_blank" rel="noopener">
      Read its rules in the lab
    </a>
  );
  return <WaitingRoom {...props} bar={bar} rules={rules} onBack={onBack} />;
}

/** It lasts for one game, and the arranging of the next. */
function Round(props: Props) {
  const { phase, games, you } = props.company;
  // Someone who follows the link after a game has come for the next.
  const [arranging, setArranging] = useState(phase === "ended" && you === null);
  const waiting = games === 0 || (arranging && phase === "ended");
  // Whoever was reading the rules, below the table, is called back to it.
  useLayoutEffect(() => void (phase === "playing" && scrollTo(0, 0)), []);
  return (
    <>
      {games > 0 && (
        <div class="shared-game" inert={waiting}>
          <Game {...props} onSeats={() => setArranging(true)} />
        </div>
      )}
      {waiting && <Anteroom {...props} onBack={games > 0 ? () => setArranging(false) : null} />}
    </>
  );
}

function useTitle({ company, asked, covered }: Gathering): void {
  const due = asked && !covered && company?.phase === "playing";
  const name = company?.about.name;
  useEffect(() => {
    if (name !== undefined) document.title = `${due ? "● Your turn · " : ""}${name} · Cardwright`;
  }, [due, name]);
}

export function SharedTable({ gathering, guide }: Pick<Props, "gathering" | "guide">) {
  const [, redraw] = useState({});
  gathering.onChange = () => redraw({});
  const { company } = gathering;
  const talk = useTalk(gathering);
  useTitle(gathering);
  return (
    <div class="shared">
      <div class="shared-main">
        {company && (
          <Round
            key={company.games}
            gathering={gathering}
            company={company}
            guide={guide}
            talk={talk}
          />
        )}
        <div class="notices notices-in-bar">
          <Notices gathering={gathering} company={company} />
          <Toasts talk={talk} />
        </div>
      </div>
      <Chat gathering={gathering} talk={talk} />
      {gathering.gone !== null && <Gone reason={gathering.gone} />}
    </div>
  );
}
