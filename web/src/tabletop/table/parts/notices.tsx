/** What is said over the board for a moment: refusals, what to aim at, dice, and the news. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { playSound } from "../../../preferences/sound.ts";
import { nameOf, type TableState } from "../../state/state.ts";
import type { Scope } from "../scope.ts";

const NOTICE_MS = 5000;
const ROLL_MS = 3000;
const NEWS_MS = 4000;
const LATE_BATCHES = 5;
const MOST_DICE = 8;

/** What the state held when it was first seen has happened already, and is not announced. */
function useFresh({ origin, batch }: TableState): number {
  const first = useRef({ origin, batch });
  if (first.current.origin !== origin || batch < first.current.batch)
    first.current = { origin, batch };
  return first.current.batch;
}

function Roll({ state }: { state: TableState }) {
  const { roll } = state;
  const since = useFresh(state);
  const [faded, setFaded] = useState(roll);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(roll), ROLL_MS);
    return () => clearTimeout(timer);
  }, [roll]);
  // A jump along a replay may pass over a roll.
  const skipped = useMemo(() => roll !== null && state.batch - roll.batch > LATE_BATCHES, [roll]);
  if (!roll || skipped || roll === faded || roll.batch <= since) return null;
  const coin = roll.sides === 2 && roll.values.length === 1;
  const faces = coin
    ? [roll.value === 1 ? "Heads" : "Tails"]
    : roll.values.toSorted((a, b) => a - b);
  return (
    <p key={roll.batch} class="tt-roll" aria-hidden="true">
      <span>{`${nameOf(state, roll.player_id)} ${coin ? "flips a coin" : `rolls ${roll.values.length}d${roll.sides}`}`}</span>
      {faces.slice(0, MOST_DICE).map((face, at) => (
        <b key={at}>{face}</b>
      ))}
      {faces.length > MOST_DICE && "…"}
    </p>
  );
}

/** The log's last line, if it is of another player. It is for screens that keep the log shut. */
function News({ state, you, desk }: Scope) {
  const since = useFresh(state);
  const line = state.log.findLast(({ tone }) => tone !== "detail");
  const [faded, setFaded] = useState(line);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(line), NEWS_MS);
    return () => clearTimeout(timer);
  }, [line]);
  const subject = line?.words.find(Boolean);
  const theirs = typeof subject === "object" && "player" in subject && subject.player !== you;
  if (!line || !theirs || line.tone === "turn" || desk.logOpen) return null;
  if (line === faded || state.batch <= since) return null;
  return (
    <p key={line.key} class="tt-news" aria-hidden="true">
      {line.words.map((part, at) =>
        typeof part === "string" ? (
          part
        ) : (
          <bdi key={at}>{("card" in part ? part.card : part).name}</bdi>
        ),
      )}
    </p>
  );
}

function useSounds({ state, you, desk }: Scope): void {
  const since = useFresh(state);
  const mine = state.activePlayer === you;
  useEffect(() => {
    if (state.batch > since && state.log.at(-1)?.tone === "action") playSound("card");
  }, [state.batch]);
  useEffect(() => {
    if (mine) playSound("turn");
  }, [mine]);
  useEffect(() => {
    if (desk.notice) playSound("refuse");
  }, [desk.notice]);
}

export function Notices({ scope }: { scope: Scope }) {
  const { notice, aim } = scope.desk;
  useSounds(scope);
  useEffect(() => {
    const timer = notice && setTimeout(() => scope.change({ notice: null }), NOTICE_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [notice]);
  const prompt =
    aim?.kind === "attach"
      ? "Choose the card to attach to."
      : "Choose a card or a player to point at.";
  return (
    <div class="tt-notices">
      <div role="alert">{notice && <p class="tt-refusal">{notice.text}</p>}</div>
      <div role="status">{aim && <p class="tt-prompt">{prompt} Anything else cancels.</p>}</div>
      <News {...scope} />
      <Roll state={scope.state} />
    </div>
  );
}
