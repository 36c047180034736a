/** One worker and the jobs that wait for it. Python cannot be interrupted, so Stop ends the worker. */

import type { Site } from "../site.ts";
import type { Job, News, Outcome, Start } from "./jobs.ts";
import script from "./worker.ts?worker&url";

/** Longer than any bot thinks. Between quicker jobs the table still answers. */
const SLOW_JOB_MS = 1500;

/** Why a job has no outcome. It was `stopped` by a person, or else the worker failed in it. */
export class Interrupted extends Error {
  constructor(
    message: string,
    readonly stopped = false,
  ) {
    super(message);
  }
}

interface Errand {
  /** Called only when its turn has come, since what it must bring depends on those before. */
  readonly prepare: () => Job | Promise<Job>;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

interface Overseer {
  changed(): void;
  /** The worker has gone, with all its rooms. Another is starting. */
  forgotten?(): void;
  /** There is nothing to do. */
  idle?(): void;
}

/** A worker from a file would not be held to the page's content security policy. */
const loader = () =>
  URL.createObjectURL(
    new Blob([`import ${JSON.stringify(new URL(script, location.href))};`], {
      type: "text/javascript",
    }),
  );

export class Engine {
  ready = false;
  /** Why it could not be started. */
  trouble: string | null = null;
  /** How much of it has been downloaded, from 0 to 1. */
  loaded = 0;
  /** When the job in hand began, and the run of slow jobs that it is part of. */
  busy: { readonly job: number; readonly stretch: number } | null = null;
  private worker: Worker | null = null;
  private current: Errand | null = null;
  private readonly waiting: Errand[] = [];

  constructor(
    private readonly site: Site,
    private readonly overseer: Overseer,
  ) {
    if (site.plays) this.start();
  }

  get wanted(): boolean {
    return this.current !== null || this.waiting.length > 0;
  }

  /** Jobs are done in order. Rejects with `Interrupted`, or with whatever `prepare` throws. */
  run(prepare: Errand["prepare"]): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ prepare, resolve, reject });
      void this.next();
    });
  }

  /** Ends the job in hand. Those that wait go to a new worker. */
  stop(): void {
    if (this.busy) this.replace(new Interrupted("stopped", true));
  }

  /** Again, after `trouble`. */
  start(): void {
    const { root, runtime, stamp } = this.site;
    this.ready = false;
    this.trouble = null;
    this.loaded = 0;
    const worker = new Worker(loader(), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.worker && this.hear(data);
    worker.onerror = ({ message }) =>
      worker === this.worker &&
      this.hear({ kind: "failed", reason: message || "its script did not arrive" });
    worker.postMessage({
      kind: "start",
      runtime: new URL(runtime, root).href,
      packages: new URL(`engine/packages.zip?${stamp}`, root).href,
    } satisfies Start);
    this.worker = worker;
  }

  private hear(news: News): void {
    if (news.kind === "loaded") {
      this.loaded = Math.min(1, this.loaded + news.bytes / this.site.bytes);
    } else if (news.kind === "ready") {
      this.ready = true;
      void this.next();
    } else if (news.kind === "done") {
      this.finish((errand) => errand.resolve(news.outcome));
    } else if (this.ready) {
      console.error(news.reason);
      this.replace(new Interrupted(news.reason));
    } else {
      this.worker?.terminate();
      this.worker = null;
      this.trouble = news.reason;
    }
    this.overseer.changed();
  }

  private replace(why: Interrupted): void {
    this.worker?.terminate();
    this.start();
    this.busy = null;
    this.finish((errand) => errand.reject(why));
    this.overseer.forgotten?.();
    this.overseer.changed();
  }

  private finish(settle: (errand: Errand) => void): void {
    const { current } = this;
    if (!current) return;
    settle(current);
    // Whoever awaits it comes first, because the next job's `prepare` relies on what they note.
    queueMicrotask(() => {
      this.current = null;
      if (this.waiting.length === 0) this.overseer.idle?.();
      if (!this.wanted) this.busy = null;
      void this.next();
    });
  }

  private async next(): Promise<void> {
    const errand = this.ready && !this.current ? this.waiting.shift() : undefined;
    if (errand) {
      this.current = errand;
      try {
        const job = await errand.prepare();
        if (this.current !== errand) return;
        const [{ busy }, now] = [this, performance.now()];
        this.busy = {
          job: now,
          stretch: busy && now - busy.job > SLOW_JOB_MS ? busy.stretch : now,
        };
        this.worker?.postMessage(job);
      } catch (error) {
        if (this.current === errand) this.finish(() => errand.reject(error));
      }
    }
    this.overseer.changed();
  }
}
