/** Findings for the text as it is typed. One request is out at a time, and the latest text wins. */

import type { Files } from "../transport/files.ts";
import type { Diagnosis, Finding } from "../transport/messages.ts";
import type { Failure } from "../transport/request.ts";
import { NO_FILES } from "./source.ts";

const DEBOUNCE_MS = 60;
export const RETRY_MS = 2000;

export interface Checked {
  readonly text: string;
  readonly files?: Files;
  readonly findings: readonly Finding[];
}

/** Rejects with a `Failure`. */
export type Examiner = (text: string, thorough: boolean, files: Files) => Promise<Diagnosis>;

export function errorsIn(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ severity }) => severity === "error");
}

export class Checker {
  checked: Checked | null = null;
  /** Why the latest text could not be checked. */
  trouble: string | null = null;
  private text = "";
  private files = NO_FILES;
  private asking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly check: Examiner,
    private readonly changed: () => void,
  ) {}

  /** Whether what was last checked is what was last given. */
  get current(): boolean {
    return this.checked?.text === this.text && this.checked.files === this.files;
  }

  consider(text: string, files = NO_FILES): void {
    this.text = text;
    this.files = files;
    this.askAfter(DEBOUNCE_MS);
  }

  /** Also starts the rules with each number of players. Rejects with a `Failure`. */
  async examine(text: string): Promise<Diagnosis> {
    const { files } = this;
    const diagnosis = await this.check(text, true, files);
    if (text === this.text && files === this.files) {
      this.checked = { text, files, findings: diagnosis.findings };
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
    const { text, files } = this;
    this.asking = true;
    try {
      const { findings } =
        this.current && this.checked ? this.checked : await this.check(text, false, files);
      // A thorough check, which finds more, may have answered in the meantime.
      if (!this.current) this.checked = { text, files, findings };
      this.trouble = null;
    } catch (error) {
      const { message, passing, waitMs } = error as Failure;
      this.trouble = message;
      if (passing) this.askAfter(Math.max(waitMs, RETRY_MS));
    }
    this.asking = false;
    if (text !== this.text || files !== this.files) this.askAfter(0);
    this.changed();
  }
}
