/** What a visitor sees of a table before they have joined it. */

import { NameField, withName } from "../../online/naming.tsx";
import { listed } from "../../online/people.ts";
import { TroubleNote } from "../../online/trouble.tsx";
import type { Applicant } from "../../transport/tabletop-messages.ts";
import { Facts, LastGame, type Props } from "./people.tsx";
import { freeSeats, namesOf, players, warning } from "./words.ts";

function Knocking({ visit, assembly, asked }: Props & { asked: Applicant }) {
  return (
    <section class="leaf door">
      <h2>You have knocked</h2>
      <p role="status">Waiting for {namesOf(assembly, asked.awaited)} to let you in.</p>
      <button type="button" class="button button-quiet" onClick={() => visit.withdraw()}>
        Cancel
      </button>
    </section>
  );
}

function Closed(props: Props) {
  return (
    <section class="leaf door">
      <h2>This table has closed</h2>
      <p class="aside">Everyone has left it.</p>
      <LastGame {...props} />
      <a class="button" href="/tabletop">
        Open a new table
      </a>
    </section>
  );
}

function Entrance({ visit, assembly }: Props) {
  const { terms, locked, phase, host, signed_in } = assembly;
  const [free, seen] = [freeSeats(assembly) > 0, warning(assembly)];
  const seated = listed(players(assembly).map(({ name }) => name));
  const knock = (name: string, fields: FormData) => {
    const [role, password] = [fields.get("role"), String(fields.get("password") ?? "")];
    visit.join({ name, password, spectator: role !== "player", judge: role === "judge" });
  };
  // Enter presses the first of them.
  const roles = [
    ...(free ? [["player", "Take a seat"]] : []),
    ...(terms.spectators_allowed ? [["spectator", "Watch"]] : []),
    ["judge", "Ask to judge"],
  ];
  return (
    <form class="leaf door" onSubmit={withName(knock)}>
      <h2>
        {namesOf(assembly, [host ?? -1])}
        {free ? " invites you to play" : "’s table"}
      </h2>
      <p class="aside">
        {seated && `At the table: ${seated}. `}
        {!free && (phase === "playing" ? "A game is under way. " : "Every seat is taken. ")}
        {seen && <strong>{seen}.</strong>}
      </p>
      {terms.only_registered && !signed_in ? (
        <a class="button" href={`/account?${new URLSearchParams({ next: location.pathname })}`}>
          Sign in to join
        </a>
      ) : (
        <>
          <NameField autofocus />
          {locked && (
            <label class="field">
              The table’s password
              <input name="password" type="password" maxLength={256} autocomplete="off" />
            </label>
          )}
          <TroubleNote gathering={visit} about={["join"]} />
          <div class="parlour-roles">
            {roles.map(([role, label], at) => (
              <button
                key={role}
                type="submit"
                name="role"
                value={role}
                class={at === 0 && role !== "judge" ? "button" : "button button-quiet"}
              >
                {label}
              </button>
            ))}
          </div>
        </>
      )}
      <Facts assembly={assembly} />
    </form>
  );
}

export function Door(props: Props) {
  const { closed, applicants } = props.assembly;
  const [asked] = applicants;
  return (
    <div class="waiting-scroller">
      <div class="parlour-door">
        {closed && <Closed {...props} />}
        {asked && <Knocking {...props} asked={asked} />}
        <div hidden={closed || asked !== undefined}>
          <Entrance {...props} />
        </div>
      </div>
    </div>
  );
}
