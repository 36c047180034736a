/** My games: the tables that an account has opened or joined. */

import { Trouble } from "../forms/trouble.tsx";
import { addressOf } from "../online/keys.ts";
import { fetchMyGames, type MyGame, whoAmI } from "../transport/account.ts";
import { useFetched } from "./fetched.ts";
import { when, whoPlayed, whoWon } from "./summary.ts";

const SHELVES = [
  ["playing", "In progress"],
  ["waiting", "Waiting to start"],
  ["ended", "Finished"],
] as const;

async function mine() {
  const account = await whoAmI();
  return account && { account, games: await fetchMyGames() };
}

function Row({ game: { room, listing, touched } }: { game: MyGame }) {
  const { title, phase, custom } = listing;
  const id = encodeURIComponent(room);
  // A tabletop that closed before its first game lists nobody.
  const recorded = phase === "ended" && listing.names.length > 0;
  const moment = new Date(touched * 1000);
  const link = (verb: string, href: string, quiet: boolean) => (
    <a class={quiet ? "button button-quiet" : "button"} href={href} aria-label={`${verb} ${title}`}>
      {verb}
    </a>
  );
  return (
    <li>
      <div class="played">
        <h3>
          <bdi>{title}</bdi> {phase === "ended" && <span>{whoWon(listing)}</span>}
        </h3>
        <p>{whoPlayed(listing)}</p>
        <p class="aside">
          <time dateTime={moment.toISOString()} title={moment.toLocaleString()}>
            {when(touched, Date.now() / 1000)}
          </time>
          {custom && " · Home-made rules"}
        </p>
      </div>
      <div class="played-actions">
        {link(phase === "playing" ? "Continue" : "Open", addressOf(room), phase === "ended")}
        {recorded && link("Replay", `/replay?room=${id}`, true)}
        {recorded && (
          <a
            class="button button-quiet"
            href={`/api/rooms/${id}/record`}
            download
            aria-label={`Download the record of ${title}`}
          >
            Record
          </a>
        )}
      </div>
    </li>
  );
}

function Shelves({ games }: { games: readonly MyGame[] }) {
  return SHELVES.map(([phase, heading]) => {
    const shelved = games.filter(({ listing }) => listing.phase === phase);
    return (
      shelved.length > 0 && (
        <section key={phase} aria-label={heading}>
          <h2>{heading}</h2>
          <ul>
            {shelved.map((game) => (
              <Row key={game.room} game={game} />
            ))}
          </ul>
        </section>
      )
    );
  });
}

function SignedOut() {
  return (
    <section class="account-empty">
      <h2>Take your games with you</h2>
      <p>
        Sign in, and the games that you play are listed here: start on a laptop, and finish on a
        phone. You never need an account to play.
      </p>
      <div class="account-pair">
        <a class="button" href="/account">
          Sign in
        </a>
        <a class="button button-quiet" href="/account?new">
          Create an account
        </a>
      </div>
    </section>
  );
}

function NoGames() {
  return (
    <section class="account-empty">
      <h2>No games yet</h2>
      <p>
        Each game that you start or join while you are signed in will be here. To add one that you
        began as a guest, go back to its table.
      </p>
      <a class="button" href="/">
        Pick a game
      </a>
    </section>
  );
}

export function MyGames() {
  const { value, failure } = useFetched(mine);
  return (
    <>
      <Trouble words={failure?.message} />
      {value === null && <SignedOut />}
      {value && (value.games.length > 0 ? <Shelves games={value.games} /> : <NoGames />)}
      {value && (
        <p class="aside account-switch">
          Signed in as <bdi>{value.account.name}</bdi> · <a href="/account">Your account</a> ·{" "}
          <a href="/">All games</a>
        </p>
      )}
    </>
  );
}
