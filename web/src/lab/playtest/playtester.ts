/** A playtest from its order to its report. The server works only while it is asked for slices. */

import {
  abandonPlaytest,
  advancePlaytest,
  beginPlaytest,
  concludePlaytest,
  type PlaytestOrder,
  type PlaytestProgress,
  type PlaytestResult,
} from "../../transport/lab.ts";
import type { Source } from "../source.ts";

export interface Run {
  key: string | null;
  progress: PlaytestProgress | null;
  stopping: boolean;
}

export class Playtester {
  /** The last that was asked for, which the form starts from. */
  order: PlaytestOrder | null = null;
  run: Run | null = null;
  /** It outlives its dialog, so that one fault after another can be opened. */
  finished: (Source & { readonly result: PlaytestResult }) | null = null;
  error: string | null = null;

  constructor(private readonly changed: () => void) {}

  async start(order: PlaytestOrder): Promise<void> {
    this.abandon();
    const run: Run = { key: null, progress: null, stopping: false };
    this.order = order;
    this.run = run;
    this.finished = null;
    this.changed();
    const outcome = await this.play(order, run).catch((failure: Error) => failure);
    if (run.key !== null && (outcome === null || outcome instanceof Error)) {
      abandonPlaytest(run.key);
    }
    if (run !== this.run) return;
    this.run = null;
    if (outcome instanceof Error) this.error = outcome.message;
    else this.finished = outcome && { rules: order.rules, files: order.files, result: outcome };
    this.changed();
  }

  /** Goes on to a report of the games so far. */
  stop(): void {
    if (this.run) this.run.stopping = true;
    this.changed();
  }

  abandon(): void {
    if (this.run?.key) abandonPlaytest(this.run.key);
    this.run = this.error = null;
  }

  /** Back to the form. */
  clear(): void {
    this.finished = null;
    this.changed();
  }

  private async play(order: PlaytestOrder, run: Run): Promise<PlaytestResult | null> {
    run.key = await beginPlaytest(order);
    while (run === this.run && !run.stopping && !run.progress?.over) {
      run.progress = await advancePlaytest(run.key);
      this.changed();
    }
    return run === this.run ? concludePlaytest(run.key) : null;
  }
}
