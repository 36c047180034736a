/** A free tabletop's page: the door, the waiting room or the game. */

import { useEffect, useState } from "preact/hooks";
import { ChatToggle, Composer, Remarks, type Talk, Toasts, useTalk } from "../../online/chat.tsx";
import { Gone } from "../../online/leaving.tsx";
import { Notice, Setback, Strip } from "../../online/notices.tsx";
import { isolated } from "../../online/people.ts";
import { Bar, Occasion } from "../../table/parts/bar.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import type { Member } from "../../transport/tabletop-messages.ts";
import { Tabletop } from "../table/tabletop.tsx";
import { Door } from "./door.tsx";
import { Leaving, PeopleDialog, type Props } from "./people.tsx";
import type { Visit } from "./visit.ts";
import { WaitingRoom } from "./waiting.tsx";
import { namesOf, titleOf, warning, wish } from "./words.ts";
import "../../table/table.css";
import "../../table/parts/tools.css";
import "../../online/shared.css";
import "../../online/waiting.css";
import "./parlour.css";

const PEOPLE =
  "M9 4.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7ZM2.5 20c0-7 13-7 13 0M16 5a3.2 3.2 0 0 1 0 6.3M18.5 15c2 .8 3 2.4 3 5";

interface MemberProps extends Props {
  readonly me: Member;
}

function Voice({ visit, assembly, me }: MemberProps) {
  const silent = me.spectator && !me.judge && !assembly.terms.spectators_can_talk;
  if (silent) return <p class="aside parlour-silent">Spectators cannot chat at this table.</p>;
  return <Composer gathering={visit} />;
}

function ChatPanel({ talk, ...props }: MemberProps & { talk: Talk }) {
  const { visit, me } = props;
  const remarks = visit.remarks.map((remark) => ({ ...remark, mine: remark.name === me.name }));
  return (
    <aside
      class="chat"
      aria-label="Chat"
      hidden={!talk.open}
      onKeyDown={({ key }) => key === "Escape" && talk.show(false)}
    >
      <header>
        <h2>Chat</h2>
        <button type="button" aria-label="Close the chat" onClick={() => talk.show(false)}>
          <Icon name="close" />
        </button>
      </header>
      <Remarks remarks={remarks} open={talk.open} />
      <Voice {...props} />
    </aside>
  );
}

function Game({ onLeave, ...props }: MemberProps & { onLeave: () => void }) {
  const { visit, assembly, me } = props;
  const [listing, setListing] = useState(false);
  const offline = assembly.members.flatMap(({ online, player_id }) => (online ? [] : player_id));
  const words = [me.spectator && !me.judge && "You are watching", warning(assembly)].filter(
    Boolean,
  );
  const people = (
    <button
      type="button"
      class="tool"
      aria-label="People"
      title="People"
      onClick={() => setListing(true)}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PEOPLE} />
      </svg>
      <span>People</span>
    </button>
  );
  return (
    <>
      <Tabletop
        state={visit.state}
        you={me.player_id}
        send={visit.send}
        title={titleOf(assembly)}
        host={assembly.host}
        offline={offline}
        chat={
          <div class="parlour-voice">
            <Voice {...props} />
          </div>
        }
        tools={people}
        footer={words.length > 0 && <Strip words={words.join(" · ")} />}
      />
      {listing && <PeopleDialog {...props} onLeave={onLeave} onClose={() => setListing(false)} />}
    </>
  );
}

function Knocks({ visit, assembly, me }: MemberProps) {
  return assembly.applicants.map((applicant) => {
    const { number, name, awaited } = applicant;
    const words = `${isolated(name)} asks to ${wish(applicant)}.`;
    return awaited.includes(me.player_id) ? (
      <Notice key={number} words={words}>
        <button
          type="button"
          class="button button-quiet"
          onClick={() => visit.admit(number, false)}
        >
          No
        </button>
        <button type="button" class="button" onClick={() => visit.admit(number, true)}>
          Let in
        </button>
      </Notice>
    ) : (
      <Notice key={number} words={`${words} Waiting for ${namesOf(assembly, awaited)}.`} />
    );
  });
}

function useTitle({ assembly, state }: Visit): void {
  const among = assembly && assembly.terms.max_players > 1;
  const due = among && state.started && state.activePlayer === assembly.you;
  const name = assembly && titleOf(assembly);
  useEffect(() => {
    if (name) document.title = `${due ? "● Your turn · " : ""}${name} · Cardwright`;
  }, [due, name]);
}

export function TablePage({ visit }: { visit: Visit }) {
  const [, redraw] = useState({});
  visit.onChange = () => redraw({});
  const [leaving, setLeaving] = useState(false);
  const { assembly, me, trouble } = visit;
  const talk = useTalk(visit);
  useTitle(visit);
  const inside = assembly && me && !assembly.closed ? { visit, assembly, me } : null;
  const playing = inside !== null && visit.state.started;
  const talkative =
    inside && !playing && inside.assembly.members.length + inside.assembly.terms.max_players > 2;
  const occasion = {
    welcome: null,
    tools: talkative && <ChatToggle talk={talk} />,
    commands: inside ? [{ label: "Leave the table", act: () => setLeaving(true) }] : [],
  };
  return (
    <div class="shared">
      <div class="shared-main table-frame">
        {playing && <Game {...inside} onLeave={() => setLeaving(true)} />}
        {assembly && !playing && (
          <div class="waiting baize">
            <Occasion.Provider value={occasion}>
              <Bar title={titleOf(assembly)} guide={undefined} edit={undefined} />
            </Occasion.Provider>
            {inside ? <WaitingRoom {...inside} /> : <Door visit={visit} assembly={assembly} />}
          </div>
        )}
        <div class="notices parlour-notices">
          {!visit.connected && <Notice words={visit.loss} />}
          {trouble && ["saving", "ready"].includes(trouble.about) && (
            <Setback key={trouble} trouble={trouble} />
          )}
          {inside && visit.connected && <Knocks {...inside} />}
          {talkative && <Toasts talk={talk} />}
        </div>
      </div>
      {talkative && <ChatPanel {...inside} talk={talk} />}
      {inside && leaving && <Leaving {...inside} onClose={() => setLeaving(false)} />}
      {visit.gone !== null && <Gone reason={visit.gone} />}
    </div>
  );
}
