/** Opening a free tabletop: alone with one click, or for friends. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../../forms/choices.tsx";
import { Trouble } from "../../forms/trouble.tsx";
import { addressOf, recallName, rememberName, storeToken } from "../../online/keys.ts";
import { NameField, withName } from "../../online/naming.tsx";
import { openTabletop, type TabletopOrder } from "../../transport/tabletop.ts";
import { SAMPLE_DECKS } from "../cards/sample/decks.ts";
import { SampleFan } from "./sample.tsx";
import "../../online/lobby.css";
import "./setup.css";

const SEATS = [2, 3, 4, 5, 6, 7, 8];
const ROLES = ["Play", "Watch", "Judge"] as const;
/** One counter on each of thirty selected cards is thirty commands, and no flood. */
const ALLOWANCE = { flood_commands: 300, flood_message_bytes: 5000 };

function useOpening() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const open = async (order: TabletopOrder) => {
    if (busy) return;
    setBusy(true);
    try {
      const { room, token } = await openTabletop({ ...ALLOWANCE, ...order });
      location.assign(addressOf(room, token && !storeToken(room, token) ? token : null));
      // The Back button may bring this page out of the browser's cache just as it is.
      addEventListener("pagehide", () => setBusy(false), { once: true });
    } catch (failure) {
      setError((failure as Error).message);
      setBusy(false);
    }
  };
  const trouble = <Trouble words={error} />;
  return { open, busy, trouble };
}

function Alone() {
  const { open, busy, trouble } = useOpening();
  const play = (deck?: string) => open({ name: recallName() || "Player", max_players: 1, deck });
  return (
    <section class="opening-sheet opening-alone">
      <SampleFan />
      <h2>On your own</h2>
      <p>Try the table with a sample deck, or draw test hands from a deck of yours.</p>
      {trouble}
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        onClick={() => play(SAMPLE_DECKS[0].text)}
      >
        Play solo now
      </button>
      <button type="button" class="button button-quiet" aria-disabled={busy} onClick={() => play()}>
        Choose my deck first
      </button>
      <p class="aside">
        Build and import decks, and load a card database, under <a href="/decks">Decks</a>.
      </p>
    </section>
  );
}

interface FlagProps {
  readonly name: keyof TabletopOrder;
  readonly on?: boolean;
  readonly onChange?: (on: boolean) => void;
  readonly children: ComponentChildren;
}

function Flag({ name, on, onChange, children }: FlagProps) {
  return (
    <label class="opening-flag">
      <input
        type="checkbox"
        name="flag"
        value={name}
        defaultChecked={on}
        onChange={({ currentTarget }) => onChange?.(currentTarget.checked)}
      />
      {children}
    </label>
  );
}

function Access() {
  const [watched, setWatched] = useState(true);
  return (
    <div class="opening-pair">
      <fieldset>
        <legend>Players</legend>
        <Flag name="public">List the table in the lobby</Flag>
        <Flag name="only_buddies">I let each person in</Flag>
        <Flag name="only_registered">Only people with accounts</Flag>
        <Flag name="share_decklists_on_load">Open deck lists</Flag>
      </fieldset>
      <fieldset>
        <legend>Spectators</legend>
        <Flag name="spectators_allowed" on onChange={setWatched}>
          Allow spectators
        </Flag>
        <fieldset disabled={!watched} aria-label="What spectators may do">
          <Flag name="spectators_can_talk" on>
            They can chat
          </Flag>
          <Flag name="spectators_need_password" on>
            They need the password
          </Flag>
          <Flag name="spectators_see_everything">They see every hand</Flag>
        </fieldset>
      </fieldset>
    </div>
  );
}

function WithFriends() {
  const { open, busy, trouble } = useOpening();
  const [seats, setSeats] = useState(2);
  const [role, setRole] = useState<(typeof ROLES)[number]>("Play");
  const submit = (name: string, fields: FormData) => {
    const flags = fields.getAll("flag").map((flag) => [flag, true]);
    rememberName(name);
    void open({
      ...Object.fromEntries(flags),
      name,
      description: String(fields.get("description")),
      password: String(fields.get("password")),
      max_players: seats,
      starting_life_total: Number(fields.get("life")),
      join_as_spectator: role !== "Play",
      join_as_judge: role === "Judge",
    });
  };
  return (
    <form class="opening-sheet" aria-label="With friends" onSubmit={withName(submit)}>
      <h2>With friends</h2>
      <p>You get a link to send them. Nobody needs an account.</p>
      <div class="opening-pair">
        <NameField />
        <label class="field">
          Starting life
          <input name="life" type="number" required min={-999999} max={999999} defaultValue={20} />
        </label>
      </div>
      <Choices legend="Players" values={SEATS} labels={SEATS} chosen={seats} onChoose={setSeats} />
      <details>
        <summary>More options</summary>
        <div class="opening-pair">
          <label class="field">
            Description
            <input name="description" maxLength={60} dir="auto" placeholder="Friday draft" />
          </label>
          <label class="field">
            Password
            <input
              name="password"
              type="password"
              maxLength={256}
              autocomplete="new-password"
              placeholder="None"
            />
          </label>
        </div>
        <Access />
        <Choices legend="I will" values={ROLES} labels={ROLES} chosen={role} onChoose={setRole} />
      </details>
      {trouble}
      <button type="submit" class="button" aria-disabled={busy}>
        Open a table
      </button>
    </form>
  );
}

export function Setup() {
  return (
    <div class="opening">
      <Alone />
      <WithFriends />
    </div>
  );
}
