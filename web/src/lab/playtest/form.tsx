import { useState } from "preact/hooks";
import { Choices } from "../../forms/choices.tsx";
import { Trouble } from "../../forms/trouble.tsx";
import type { PlaytestOrder } from "../../transport/lab.ts";
import type { About } from "../../transport/messages.ts";

const GAMES = [50, 200, 1000, 5000];
const MAX_VARIANTS = 8;
const BOTS = { quick: "Quick", random: "Random", "search:32": "Search" };

export type Terms = Omit<PlaytestOrder, "rules" | "files" | "name">;

interface Props {
  readonly about: About;
  readonly last: Partial<Terms>;
  readonly error: string | null;
  readonly onRun: (terms: Terms) => void;
  readonly onClose: () => void;
}

interface PickerProps {
  readonly label: string;
  readonly captions: Readonly<Record<string, string>>;
  readonly chosen: string;
  readonly onChoose: (value: string) => void;
}

function Picker({ label, captions, chosen, onChoose }: PickerProps) {
  return (
    <label class="setup-seed">
      {label}
      <select value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        {Object.entries(captions).map(([value, caption]) => (
          <option key={value} value={value}>
            {caption}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The rules may have changed since the last playtest, and lost an option or a number of players. */
function fitted(about: About, last: Partial<Terms>): Terms {
  const { games = 200, bots = ["quick"], seed = "0", skill = true, options = {} } = last;
  const listed = about.options.filter(({ key, values }) => values.includes(options[key] ?? null));
  return {
    games,
    players: about.players.find((count) => count === last.players) ?? about.default_players,
    bots,
    seed,
    skill,
    options: Object.fromEntries(listed.map(({ key }) => [key, options[key] ?? null])),
    vary: about.options.find(({ key }) => key === last.vary)?.key ?? null,
    values: [],
  };
}

interface OptionsProps {
  readonly about: About;
  readonly terms: Terms;
  readonly change: (changes: Partial<Terms>) => void;
}

function GameOptions({ about, terms: { options, vary }, change }: OptionsProps) {
  const variable = about.options.filter(({ values }) => values.length > 1);
  return (
    <>
      <h3>The game’s options</h3>
      <Picker
        label="Option to vary"
        captions={{ "": "None", ...Object.fromEntries(variable.map((o) => [o.key, o.label])) }}
        chosen={vary ?? ""}
        onChoose={(key) => change({ vary: key || null })}
      />
      {about.options.map(({ key, label, values, labels, default: usual }) =>
        key === vary ? (
          <p key={key} class="playtest-varied">
            <b>{label}</b>
            <span>Compares {labels.slice(0, MAX_VARIANTS).join(" · ")}</span>
          </p>
        ) : (
          <Choices
            key={key}
            legend={label}
            values={values}
            labels={labels}
            chosen={Object.hasOwn(options, key) ? (options[key] ?? null) : usual}
            onChoose={(value) => change({ options: { ...options, [key]: value } })}
          />
        ),
      )}
    </>
  );
}

export function PlaytestForm({ about, last, error, onRun, onClose }: Props) {
  const [terms, setTerms] = useState(() => fitted(about, last));
  const change = (changes: Partial<Terms>) => setTerms({ ...terms, ...changes });
  const { games, players, seed, skill, options, vary } = terms;
  const [first = "quick", others = first] = terms.bots;
  const varied = about.options.find(({ key }) => key === vary);
  const submit = (event: Event) => {
    event.preventDefault();
    onRun({
      ...terms,
      bots: first === others ? [first] : [first, ...Array(players - 1).fill(others)],
      seed: seed.trim() || "0",
      options: Object.fromEntries(Object.entries(options).filter(([key]) => key !== vary)),
      vary: varied?.key ?? null,
      values: varied?.values.slice(0, MAX_VARIANTS) ?? [],
    });
  };
  return (
    <form onSubmit={submit}>
      {error ? (
        <Trouble words={error} />
      ) : (
        <p class="playtest-aside">
          Bots play {about.name} many times, and report faults, unfair seats and unused rules.
        </p>
      )}
      <div class="setup playtest-form">
        <Choices
          legend="Games"
          values={GAMES}
          labels={GAMES.map((count) => count.toLocaleString("en"))}
          chosen={games}
          onChoose={(games) => change({ games })}
        />
        {about.players.length > 1 && (
          <Choices
            legend="Players"
            values={about.players}
            labels={about.players.map(String)}
            chosen={players}
            onChoose={(players) => change({ players })}
          />
        )}
        <div class="playtest-pair">
          <Picker
            label={players > 1 ? "One bot" : "Bot"}
            captions={BOTS}
            chosen={first}
            onChoose={(bot) => change({ bots: [bot, others] })}
          />
          {players > 1 && (
            <Picker
              label="The other bots"
              captions={BOTS}
              chosen={others}
              onChoose={(bot) => change({ bots: [first, bot] })}
            />
          )}
        </div>
        <Choices
          legend="Skill against luck"
          values={[true, false]}
          labels={["Measure", "Skip (faster)"]}
          chosen={skill}
          onChoose={(skill) => change({ skill })}
        />
        <label class="setup-seed">
          Seed
          <input
            inputMode="numeric"
            pattern="\s*-?[0-9]{1,20}\s*"
            title="A whole number"
            autocomplete="off"
            value={seed}
            onInput={(event) => change({ seed: event.currentTarget.value })}
          />
        </label>
        {about.options.length > 0 && <GameOptions about={about} terms={terms} change={change} />}
      </div>
      <footer>
        <button type="button" class="button button-quiet" onClick={onClose}>
          Cancel
        </button>
        <button type="submit" class="button" autofocus>
          Run
        </button>
      </footer>
    </form>
  );
}
