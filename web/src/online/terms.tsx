/** The host's terms for the next game, which everyone reads and only the host can change. */

import { useMemo } from "preact/hooks";
import { LEVELS, levelChoices } from "../lobby/levels.ts";
import type { Company, Configure, Scalar } from "../transport/messages.ts";
import type { Gathering } from "./gathering.ts";
import { timerWords } from "./people.ts";
import { TroubleNote } from "./trouble.tsx";

const TIMERS = [10, 15, 30, 60, 120, 300];

interface Term {
  readonly label: string;
  readonly chosen: Scalar;
  readonly values: readonly Scalar[];
  readonly labels: readonly string[];
  revised(terms: Configure, value: Scalar): Configure;
}

function levelTerms({ about, level }: Company): Term[] {
  const revised = (terms: Configure, value: Scalar) => ({
    ...terms,
    level: LEVELS.find((each) => each === value) ?? level,
  });
  const term = { label: "Bot level", ...levelChoices(about, level), revised };
  return about.levels.length > 1 ? [term] : [];
}

function termsOf(company: Company): Term[] {
  const { about, players, options, timer, public: open } = company;
  const timers = [...new Set([...TIMERS, ...(timer ? [timer] : [])])].sort((a, b) => a - b);
  return [
    {
      label: "Players",
      chosen: players,
      values: about.players,
      labels: about.players.map(String),
      revised: (terms, value) => ({ ...terms, players: Number(value) }),
    },
    ...levelTerms(company),
    {
      label: "Time for a move",
      chosen: timer,
      values: [null, ...timers],
      labels: ["No limit", ...timers.map(timerWords)],
      revised: (terms, value) => ({ ...terms, timer: value === null ? null : Number(value) }),
    },
    {
      label: "Who can join",
      chosen: open,
      values: [false, true],
      labels: ["Those with the link", "Anyone in the lobby"],
      revised: (terms, value) => ({ ...terms, public: value === true }),
    },
    ...about.options.map(
      ({ key, default: usual, ...option }): Term => ({
        ...option,
        chosen: Object.hasOwn(options, key) ? (options[key] ?? null) : usual,
        revised: (terms, value) => ({ ...terms, options: { ...terms.options, [key]: value } }),
      }),
    ),
  ];
}

interface Props {
  readonly gathering: Gathering;
  readonly company: Company;
  readonly editable: boolean;
}

export function Terms({ gathering, company, editable }: Props) {
  const refused = gathering.trouble?.about === "configure" ? gathering.trouble : null;
  // A second change may be made before the server has confirmed the first.
  const wanted = useMemo((): { terms: Configure } => {
    const { players, options, timer, level } = company;
    return { terms: { type: "configure", players, options, timer, level, public: company.public } };
  }, [company, refused]);
  const change = (term: Term, at: number) => {
    wanted.terms = term.revised(wanted.terms, term.values[at] ?? null);
    gathering.ask(wanted.terms);
  };
  const { type: _, ...shown } = wanted.terms;
  return (
    <>
      <dl class="terms">
        {termsOf({ ...company, ...shown }).map((term, place) => {
          const at = term.values.indexOf(term.chosen);
          return (
            <div key={place}>
              <dt>{term.label}</dt>
              <dd>
                {editable && term.values.length > 1 ? (
                  <select
                    class="entry"
                    aria-label={term.label}
                    value={at}
                    onChange={({ currentTarget }) => change(term, currentTarget.selectedIndex)}
                  >
                    {term.labels.map((label, index) => (
                      <option key={index} value={index}>
                        {label}
                      </option>
                    ))}
                  </select>
                ) : (
                  (term.labels[at] ?? String(term.chosen))
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      <TroubleNote gathering={gathering} about={["configure"]} />
    </>
  );
}
