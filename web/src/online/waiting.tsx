/** The waiting room: before the first game, and again for the seats and terms of the next. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Company } from "../transport/messages.ts";
import { Chairs } from "./chairs.tsx";
import type { Gathering } from "./gathering.ts";
import { Invitation } from "./invitation.tsx";
import { NameField, withName } from "./naming.tsx";
import { isHost, isolated, listed, seated, unready, watchers, you } from "./people.ts";
import { RematchButton, StartWithout } from "./rematch.tsx";
import { Terms } from "./terms.tsx";
import { TroubleNote } from "./trouble.tsx";
import "./waiting.css";

interface Props {
  readonly gathering: Gathering;
  readonly company: Company;
}

function Door({ gathering, company, onWatch }: Props & { onWatch: () => void }) {
  const host = isolated(company.guests[company.host]?.name ?? "");
  const full = seated(company).length === company.players;
  return (
    <form class="leaf door" onSubmit={withName((name) => gathering.join(name, true))}>
      <h2>
        {host} invites you to {full ? "watch" : "play"} {company.about.name}
      </h2>
      {full && (
        <p class="aside">Every seat is taken. With a name you can chat, and sit in later.</p>
      )}
      <NameField autofocus />
      <TroubleNote gathering={gathering} about={["join"]} />
      <div class="row">
        <button type="button" class="button button-quiet" onClick={onWatch}>
          Just watch
        </button>
        <button type="submit" class="button">
          {full ? "Join" : "Take a seat"}
        </button>
      </div>
    </form>
  );
}

/** What the next game is waiting for. */
function outlook(company: Company): string {
  const [slow, me] = [unready(company), you(company)];
  if (seated(company).length === 0) return "Nobody has taken a seat.";
  if (slow.length > 0) {
    return `Waiting for ${listed(slow.map((guest) => (guest === me ? "you" : guest.name)))} to be ready.`;
  }
  if (!isHost(company)) {
    return `Waiting for ${isolated(company.guests[company.host]?.name ?? "")} to start.`;
  }
  return seated(company).length > 1 ? "Everyone is ready." : "Send the link, or start with bots.";
}

function NextStep({ gathering, company, onKnock }: Props & { onKnock: () => void }) {
  const me = you(company);
  const sitting = me !== null && me.seat !== null;
  const free = seated(company).length < company.players;
  if (sitting && company.phase === "ended") {
    return company.overdue && me.ready ? (
      <StartWithout gathering={gathering} />
    ) : (
      <RematchButton gathering={gathering} me={me} />
    );
  }
  if (isHost(company)) {
    return (
      <button
        type="button"
        class="button"
        data-waiting={unready(company).length > 0}
        onClick={() => gathering.ask({ type: "start" })}
      >
        Start
      </button>
    );
  }
  if (sitting) {
    return (
      <button
        type="button"
        class={me.ready ? "button button-quiet" : "button"}
        onClick={() => gathering.ask({ type: "ready", ready: !me.ready })}
      >
        {me.ready ? "Not ready" : "I’m ready"}
      </button>
    );
  }
  return free ? (
    <button
      type="button"
      class="button"
      onClick={me ? () => gathering.join(me.name, true) : onKnock}
    >
      Take a seat
    </button>
  ) : null;
}

interface RoomProps extends Props {
  readonly bar: ComponentChildren;
  /** A link to the game's rules. */
  readonly rules: ComponentChildren;
  /** Back to the game that has ended, if there is one. */
  readonly onBack: (() => void) | null;
}

export function WaitingRoom({ bar, rules, onBack, ...props }: RoomProps) {
  const { gathering, company } = props;
  const [watching, setWatching] = useState(false);
  const me = you(company);
  const knocking = !me && !watching;
  return (
    <div class="waiting baize">
      {bar}
      <div class="waiting-scroller">
        <div class="waiting-floor">
          {knocking ? (
            <Door {...props} onWatch={() => setWatching(true)} />
          ) : (
            <section class="leaf">
              <h2>Invite friends</h2>
              <Invitation room={gathering.room} title={company.about.name} />
            </section>
          )}
          <div class="waiting-seats">
            <Chairs {...props} />
            <p class="waiting-aside">
              {!knocking && (me?.seat ?? null) === null && <strong>You are watching.</strong>}
              {!knocking && watchers(company) && <span>{watchers(company)}</span>}
              {me && me.seat !== null && (
                <button type="button" onClick={() => gathering.ask({ type: "sit", seat: null })}>
                  Leave my seat
                </button>
              )}
              {onBack && (
                <button type="button" onClick={onBack}>
                  See the last game
                </button>
              )}
            </p>
          </div>
          <section class="leaf">
            <h2>The game</h2>
            <p class="aside">
              {company.about.summary} {rules}
            </p>
            <Terms {...props} editable={isHost(company)} />
          </section>
        </div>
      </div>
      {!knocking && (
        <footer class="waiting-next">
          <div>
            <p role="status">{outlook(company)}</p>
            <TroubleNote
              gathering={gathering}
              about={["start", "ready", "sit", "unseat", "join"]}
            />
          </div>
          <NextStep {...props} onKnock={() => setWatching(false)} />
        </footer>
      )}
    </div>
  );
}
