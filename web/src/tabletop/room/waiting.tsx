/** The waiting room: before the first game, and between games, for sideboarding. */

import { useState } from "preact/hooks";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { Invitation } from "../../online/invitation.tsx";
import { isolated } from "../../online/people.ts";
import type { Member } from "../../transport/tabletop-messages.ts";
import { DeckChooser } from "../decks/chooser.tsx";
import type { PlanMove } from "../decks/deck.ts";
import { Sideboarding } from "../decks/sideboarding.tsx";
import { Facts, LastGame, Members, type Props, Question } from "./people.tsx";
import { SharedDeck } from "./shared-deck.tsx";
import { freeSeats, namesOf, outlook, players, titleOf } from "./words.ts";

function OwnDeck({ visit, me }: { visit: Props["visit"]; me: Member }) {
  const { deck, plan } = visit;
  const [changing, setChanging] = useState(false);
  const choose = async (cod: string) => {
    const [reply] = await visit.send([{ type: "DECK_SELECT", deck: cod }]);
    if (reply?.message) throw new Error(reply.message);
    setChanging(false);
  };
  const choosing = !deck || (changing && !me.ready);
  return (
    <section class="leaf parlour-deck" aria-label="Your deck">
      <header>
        <h2>{choosing ? "Choose a deck" : "Your deck"}</h2>
        <a class="parlour-link" href="/decks" target="_blank" rel="noopener">
          Deck editor
        </a>
        {deck && !me.ready && (
          <button type="button" class="parlour-link" onClick={() => setChanging(!changing)}>
            {changing ? "Keep my deck" : "Change deck"}
          </button>
        )}
      </header>
      {choosing ? (
        <DeckChooser current={deck?.deck ?? null} onChoose={choose} />
      ) : (
        <Sideboarding
          deck={deck.deck}
          plan={plan as readonly PlanMove[]}
          locked={deck.locked}
          disabled={me.ready}
          onPlan={(moves) => visit.sideboard(moves)}
          onLock={(locked) => visit.order({ type: "SET_SIDEBOARD_LOCK", locked })}
        />
      )}
    </section>
  );
}

function ForceStart({ visit, assembly }: Props) {
  const [asking, setAsking] = useState(false);
  const others = players(assembly).filter(({ player_id }) => player_id !== assembly.you);
  const slow = others.flatMap(({ ready, player_id }) => (ready ? [] : player_id));
  if (slow.length === 0 && freeSeats(assembly) === 0) return null;
  return (
    <>
      <button type="button" class="button button-quiet" onClick={() => setAsking(true)}>
        Force start
      </button>
      {asking && (
        <Question
          title="Start now?"
          words={
            slow.length > 0
              ? `This removes whoever is not ready: ${namesOf(assembly, slow)}.`
              : "The free seats stay empty until the game is over."
          }
          yes="Start"
          onYes={() => visit.order({ type: "READY_START", ready: true, force_start: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function NextStep({ me, ...props }: Props & { me: Member }) {
  const { visit, assembly } = props;
  const solo = assembly.terms.max_players === 1;
  if (me.spectator) {
    // A table closes when its host leaves it with no players, and a judge's right would be lost.
    const movable = freeSeats(assembly) > 0 && assembly.host !== me.player_id && !me.judge;
    return (
      movable && (
        <button type="button" class="button" onClick={() => visit.takeSeat(me.name)}>
          Take a seat
        </button>
      )
    );
  }
  return (
    <>
      {assembly.host === me.player_id && me.deck_hash && <ForceStart {...props} />}
      <button
        type="button"
        class={me.ready ? "button button-quiet" : "button"}
        data-waiting={!me.deck_hash}
        onClick={() => visit.order({ type: "READY_START", ready: !me.ready })}
      >
        {me.ready ? "Not ready" : solo ? "Start" : "I’m ready"}
      </button>
    </>
  );
}

export function WaitingRoom({ me, ...props }: Props & { me: Member }) {
  const { visit, assembly } = props;
  const { terms, games, winner } = assembly;
  const [shown, show] = useState<Member | null>(null);
  const solo = terms.max_players === 1;
  return (
    <>
      <div class="waiting-scroller">
        <div class="parlour-floor" data-watching={me.spectator}>
          <div class="parlour-side">
            {games > 0 && (
              <section class="leaf">
                <h2>
                  {winner ? `${isolated(winner)} won game ${games}` : `Game ${games} is over`}
                </h2>
                <LastGame {...props} />
              </section>
            )}
            <section class="leaf">
              <header>
                <h2>At the table</h2>
                {!solo && !me.spectator && (
                  <button
                    type="button"
                    class="parlour-link"
                    onClick={() => visit.order({ type: "ROLL_DIE", sides: 20, count: 1 })}
                  >
                    Roll a d20
                  </button>
                )}
              </header>
              <Members {...props} onDeck={terms.share_decklists_on_load ? show : undefined} />
              {(!solo || terms.spectators_allowed) && (
                <>
                  <h3>Invite friends</h3>
                  <Invitation room={visit.room} title={titleOf(assembly)} />
                </>
              )}
            </section>
          </div>
          {!me.spectator && <OwnDeck visit={visit} me={me} />}
          {!solo && (
            <section class="leaf parlour-terms" aria-label="The table’s terms">
              <Facts assembly={assembly} />
            </section>
          )}
        </div>
      </div>
      <footer class="waiting-next parlour-next">
        <div>
          <p role="status">{outlook(assembly)}</p>
        </div>
        <NextStep {...props} me={me} />
      </footer>
      {shown && (
        <Dialog title={`${isolated(shown.name)}’s deck`} kind="drawer" onClose={() => show(null)}>
          <Scroller label="Deck list">
            <SharedDeck cod={visit.sharedDecks.get(shown.player_id) ?? ""} />
          </Scroller>
          <footer>
            <button type="button" class="button" autofocus onClick={() => show(null)}>
              Close
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
