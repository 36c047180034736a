import { useState } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.tsx";
import { Choices } from "../forms/choices.tsx";
import { Trouble } from "../forms/trouble.tsx";
import type { About, Scalar } from "../transport/messages.ts";
import type { Setup } from "../transport/rooms.ts";
import { levelChoices } from "./levels.ts";
import "./setup.css";

const OPPONENTS = ["bots", "friends", "hotseat"] as const;

interface Props {
  readonly about: About;
  readonly last: Setup;
  /** Why the last attempt to start failed. */
  readonly error: string | null;
  /** Who has the other seats, when bots do not. */
  readonly company?: string;
  /** Whether to offer the game's levels of bot. */
  readonly levels?: boolean;
  readonly onStart: (setup: Setup) => void;
  /** Given this, the form offers a table for friends on their own devices. */
  readonly onInvite?: (terms: Pick<Setup, "players" | "options" | "level">) => void;
  readonly onClose: () => void;
}

/** A game for one has no opponents to choose, and no seats for friends. */
export function isSolitary(about: About): boolean {
  return about.players.every((count) => count === 1);
}

/** A link can name a value that the form has no way to show. */
function listedOnly(about: About, { options = {} }: Setup): Record<string, Scalar> {
  const isListed = ([key, value]: [string, Scalar]) =>
    about.options.some((option) => option.key === key && option.values.includes(value));
  return Object.fromEntries(Object.entries(options).filter(isListed));
}

export function SetupDialog(props: Props) {
  const { about, last, error, company = "Friends on this device", onStart, onClose } = props;
  const [opponents, setOpponents] = useState<Setup["opponents"] | "friends">(last.opponents);
  const [players, setPlayers] = useState(
    about.players.find((count) => count === last.players) ?? about.default_players,
  );
  const [options, setOptions] = useState(listedOnly(about, last));
  const [level, setLevel] = useState(last.level ?? "normal");
  const [seed, setSeed] = useState("");
  const offered = OPPONENTS.filter((each) => each !== "friends" || props.onInvite);
  const captions = { bots: "Bots", friends: "Friends online", hotseat: company };
  const submit = (event: Event) => {
    event.preventDefault();
    if (opponents === "friends") props.onInvite?.({ players, options, level });
    else onStart({ opponents, players, options, level, seed: seed.trim() || undefined });
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <form onSubmit={submit}>
        <div class="setup">
          <Trouble words={error} />
          {!isSolitary(about) && (
            <Choices
              legend="Play against"
              values={offered}
              labels={offered.map((each) => captions[each])}
              chosen={opponents}
              onChoose={setOpponents}
            />
          )}
          {props.levels && about.levels.length > 1 && players > 1 && opponents !== "hotseat" && (
            <Choices legend="Bot level" {...levelChoices(about, level)} onChoose={setLevel} />
          )}
          {about.players.length > 1 && (
            <Choices
              legend="Players"
              values={about.players}
              labels={about.players.map(String)}
              chosen={players}
              onChoose={setPlayers}
            />
          )}
          {about.options.map(({ key, label, values, labels, default: usual }) => (
            <Choices
              key={key}
              legend={label}
              values={values}
              labels={labels}
              chosen={Object.hasOwn(options, key) ? (options[key] ?? null) : usual}
              onChoose={(value) => setOptions({ ...options, [key]: value })}
            />
          ))}
          <label class="setup-seed" hidden={opponents === "friends"}>
            Seed
            <input
              inputMode="numeric"
              pattern="\s*-?[0-9]{1,20}\s*"
              title="A whole number"
              placeholder="Optional: the same number, the same deal"
              autocomplete="off"
              value={seed}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
        </div>
        <footer>
          <button type="button" class="button button-quiet" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button" autofocus>
            {opponents === "friends" ? "Play with friends" : "Deal"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
