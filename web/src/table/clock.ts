import type { Beat } from "./pacing.ts";

/** A card turns face down as it lands, which on a slow device may be later than the timer says. */
function landed(): Promise<unknown> {
  const flights = [...document.querySelectorAll(".card[data-flying='true']")];
  return Promise.allSettled(flights.flatMap((card) => card.getAnimations()).map((a) => a.finished));
}

/**
 * Waits out a beat. The style sheet's `--pace` scales it, as it does every transition, and a hidden
 * tab does not wait at all. With nothing to wait for, the beat need not even be drawn.
 */
export function waitOut(beat: Beat): Promise<void> | undefined {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pace = Number(getComputedStyle(document.documentElement).getPropertyValue("--pace"));
  if (pace === 0 || document.hidden) return undefined;
  const ms = pace * ((beat.readingMs ?? 0) + (still ? 0 : (beat.motionMs ?? 0)));
  if (ms === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", finish);
      resolve();
    };
    const timer = setTimeout(() => (beat.landing ? landed().then(finish) : finish()), ms);
    document.addEventListener("visibilitychange", finish);
  });
}
