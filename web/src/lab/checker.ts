/** Findings for the text as it is typed. One request is out at a time, and the latest text wins. */

import type { Diagnosis, Finding } from "../transport/messages.ts";
import type { Failure } from "../transport/request.ts";

const DEBOUNCE_MS = 60;
export const RETRY_MS = 2000;

export interface Checked {
  readonly text: string;
  readonly findings: readonly Finding[];
}

/** Rejects with a `Failure`. */
export type Examiner = (text: string, thorough: boolean) => Promise<Diagnosis>;

export function errorsIn(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ severity }) => severity === "error");
}

export class Checker {
  checked: Checked | null = null;
  /** Why the latest text could not be checked. */
  trouble: string | null = null;
  private text = "";
  private asking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly check: Examiner,
    private readonly changed: () => void,
  ) {}

  consider(text: string): void {
    this.text = text;
    this.askAfter(DEBOUNCE_MS);
  }

  /** Also starts the rules with each number of players. Rejects with a `Failure`. */
  async examine(text: string): Promise<Diagnosis> {
    const diagnosis = await this.check(text, true);
    if (text === this.text) {
      this.checked = { text, findings: diagnosis.findings };
      this.trouble = null;
      this.changed();
    }
    return diagnosis;
  }

  private askAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.ask(), ms);
  }

  private async ask(): Promise<void> {
    if (this.asking) return;
    const { text } = this;
    this.asking = true;
    try {
      const { findings } =
        this.checked?.text === text ? this.checked : await this.check(text, false);
      // A thorough check, which finds more, may have answered in the meantime.
      if (this.checked?.text !== this.text) this.checked = { text, findings };
      this.trouble = null;
    } catch (error) {
      const { message, passing, waitMs } = error as Failure;
      this.trouble = message;
      if (passing) this.askAfter(Math.max(waitMs, RETRY_MS));
    }
    this.asking = false;
    if (text !== this.text) this.askAfter(0);
    this.changed();
  }
}
