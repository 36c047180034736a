import type { Company, Guest } from "../transport/messages.ts";
import type { Gathering } from "./gathering.ts";
import { seated, you } from "./people.ts";
import { TroubleNote } from "./trouble.tsx";
import "./rematch.css";

export function RematchButton({ gathering, me }: { gathering: Gathering; me: Guest }) {
  return (
    <button
      type="button"
      class={me.ready ? "button button-quiet" : "button"}
      autofocus
      onClick={() => gathering.ask({ type: "ready", ready: !me.ready })}
    >
      {me.ready ? "Cancel rematch" : "Rematch"}
    </button>
  );
}

/** Offered to those who have asked, once the others have kept them waiting. */
export function StartWithout({ gathering }: { gathering: Gathering }) {
  return (
    <button
      type="button"
      class="button"
      title="They keep their seats, and bots play until they are back."
      onClick={() => gathering.ask({ type: "start" })}
    >
      Start without them
    </button>
  );
}

interface Props {
  readonly gathering: Gathering;
  readonly company: Company;
  readonly onSeats: () => void;
  readonly onChat: () => void;
  readonly onClose: () => void;
}

/** The foot of the result screen. */
export function Rematch({ gathering, company, onSeats, onChat, onClose }: Props) {
  const me = you(company);
  const people = seated(company);
  const asked = people.filter(({ ready }) => ready).length;
  const sitting = me !== null && me.seat !== null;
  return (
    <div class="rematch">
      {people.length > 1 && (
        <div>
          <p class="aside" role="status">
            {asked === 0
              ? "A rematch starts when everyone has asked."
              : `${asked} of ${people.length} ${asked > 1 ? "have" : "has"} asked for a rematch.`}
          </p>
          <ul>
            {people.map(({ name, ready, online }) => (
              <li key={name} data-ready={ready}>
                <bdi>{name}</bdi>
                {!online && " (offline)"}
                {ready && <span class="spoken"> has asked</span>}
              </li>
            ))}
          </ul>
          {company.overdue && me?.ready && <StartWithout gathering={gathering} />}
        </div>
      )}
      <TroubleNote gathering={gathering} about={["ready", "start"]} />
      <footer>
        <button type="button" class="button button-quiet" onClick={onClose}>
          See the table
        </button>
        <button type="button" class="button button-quiet rematch-chat" onClick={onChat}>
          Chat
        </button>
        <button type="button" class={sitting ? "button button-quiet" : "button"} onClick={onSeats}>
          {sitting ? "Seats and terms" : "Join the next game"}
        </button>
        {sitting && <RematchButton gathering={gathering} me={me} />}
      </footer>
    </div>
  );
}
