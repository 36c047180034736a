/** Who is at the table, on what terms, and the ways to bring more or to leave. */

import { useState } from "preact/hooks";
import { Confirming } from "../../dialogs/confirming.tsx";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { Trouble } from "../../forms/trouble.tsx";
import { Invitation } from "../../online/invitation.tsx";
import { isolated } from "../../online/people.ts";
import { Portrait } from "../../table/parts/plate.tsx";
import { download } from "../../transport/files.ts";
import { fetchRecord } from "../../transport/rooms.ts";
import type { Assembly, Member } from "../../transport/tabletop-messages.ts";
import type { Visit } from "./visit.ts";
import { facts, freeSeats, players, seesAll, titleOf } from "./words.ts";

export interface Props {
  readonly visit: Visit;
  readonly assembly: Assembly;
}

interface QuestionProps {
  readonly title: string;
  readonly words: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

export function Question({ title, words, yes, onYes, onClose }: QuestionProps) {
  const agree = () => {
    onYes();
    onClose();
  };
  return (
    <Confirming title={title} words={words} onClose={onClose}>
      <button type="button" class="button" onClick={agree}>
        {yes}
      </button>
    </Confirming>
  );
}

function Standing({ assembly, member }: { assembly: Assembly; member: Member }) {
  const { player_id, spectator, judge, online, ready, deck_hash, sideboard_locked, wins } = member;
  return (
    <small>
      {player_id === assembly.host && <i class="tag">Host</i>}
      {judge && <i class="tag">Judge</i>}
      {seesAll(assembly, member) && (
        <i class="tag" data-tone="bad">
          Sees every hand
        </i>
      )}
      {ready && (
        <i class="tag" data-tone="good">
          Ready
        </i>
      )}
      {!sideboard_locked && <i class="tag">Sideboard open</i>}
      {!online && <i class="tag">Offline</i>}
      {spectator && !judge && "Watching"}
      {!spectator && (deck_hash ? <code title="Deck hash">{deck_hash}</code> : "No deck yet")}
      {wins > 0 && ` · ${wins} ${wins === 1 ? "win" : "wins"}`}
    </small>
  );
}

export function Members({ visit, assembly, onDeck }: Props & { onDeck?: (of: Member) => void }) {
  const [ousted, setOusted] = useState<Member | null>(null);
  const { members, you, host } = assembly;
  const action = (label: string, member: Member, act: (member: Member) => void) => (
    <button
      type="button"
      class="parlour-link"
      aria-label={`${label}: ${member.name}`}
      onClick={() => act(member)}
    >
      {label}
    </button>
  );
  return (
    <>
      <ul class="roster parlour-members" aria-label="People">
        {[...players(assembly), ...members.filter(({ spectator }) => spectator)].map((member) => (
          <li key={member.player_id} data-dim={member.spectator || !member.online}>
            <Portrait mark="person" colour={member.player_id % 8} />
            <span>
              <bdi>{member.name}</bdi>
              {member.player_id === you && " (you)"}
              <Standing assembly={assembly} member={member} />
            </span>
            {onDeck &&
              member.deck_hash &&
              member.player_id !== you &&
              action("Deck", member, onDeck)}
            {you === host && member.player_id !== you && action("Remove", member, setOusted)}
          </li>
        ))}
        {Array.from({ length: freeSeats(assembly) }, (_, seat) => (
          <li key={`free ${seat}`} class="parlour-free">
            Free seat
          </li>
        ))}
      </ul>
      {ousted && (
        <Question
          title={`Remove ${isolated(ousted.name)}?`}
          words={
            assembly.phase === "playing" && !ousted.spectator
              ? "Their cards leave the game, and they cannot take a seat until it is over."
              : "They can ask to join again."
          }
          yes="Remove"
          onYes={() => visit.order({ type: "KICK_FROM_GAME", player_id: ousted.player_id })}
          onClose={() => setOusted(null)}
        />
      )}
    </>
  );
}

export function Facts({ assembly }: { assembly: Assembly }) {
  return (
    <dl class="terms">
      {facts(assembly).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function LastGame({ visit, assembly: { games, unshared, you, terms } }: Props) {
  const { room } = visit;
  const [error, setError] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  if (games === 0) return null;
  const save = () =>
    fetchRecord(room, games).then(
      (record) => download(record, `tabletop-game-${games}.json`),
      (failure: Error) => setError(failure.message),
    );
  const replay = `/replay?${new URLSearchParams({ room, game: String(games) })}`;
  const awaited = unshared.flatMap(([player, name]) => (player === you ? [] : isolated(name)));
  const mayShare = terms.max_players > 1 && unshared.some(([player]) => player === you);
  return (
    <>
      <div class="parlour-roles">
        <a class="button button-quiet" href={replay} target="_blank" rel="noopener">
          Watch replay
        </a>
        {awaited.length === 0 && (
          <button type="button" class="button button-quiet" onClick={save}>
            Download record
          </button>
        )}
        {mayShare && (
          <button type="button" class="button button-quiet" onClick={() => setAsking(true)}>
            Share my cards
          </button>
        )}
      </div>
      {awaited.length > 0 && (
        <p class="aside">
          {`Not shared yet: the deck and hidden cards of ${new Intl.ListFormat("en").format(awaited)}.`}
        </p>
      )}
      {asking && (
        <Question
          title="Share your cards?"
          words="The others can then see your deck, sideboard and hands in every game so far. In a match, wait until it is over."
          yes="Share"
          onYes={() => visit.shareCards()}
          onClose={() => setAsking(false)}
        />
      )}
      <Trouble words={error} />
    </>
  );
}

export function Leaving({ visit, assembly, onClose }: Props & { onClose: () => void }) {
  const inGame = assembly.phase === "playing" && !visit.me?.spectator;
  const last =
    assembly.you === assembly.host && players(assembly).every((each) => each === visit.me);
  const cost = inGame ? "You give up this game and your seat." : "You give up your place.";
  return (
    <Question
      title="Leave the table?"
      words={`${last ? "The table closes for good." : cost} To come back later, just close the tab.`}
      yes="Leave"
      onYes={() => visit.order({ type: "LEAVE_GAME" })}
      onClose={onClose}
    />
  );
}

/** During a game, all that the waiting room shows beside the deck. */
export function PeopleDialog({
  onLeave,
  onClose,
  ...props
}: Props & Record<"onLeave" | "onClose", () => void>) {
  return (
    <Dialog title="People" kind="glance" onClose={onClose}>
      <Scroller label="People and terms">
        <Members {...props} />
        <Invitation room={props.visit.room} title={titleOf(props.assembly)} />
        <Facts assembly={props.assembly} />
      </Scroller>
      <footer>
        <button type="button" class="button button-quiet" onClick={onLeave}>
          Leave the table
        </button>
        <button type="button" class="button" autofocus onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
