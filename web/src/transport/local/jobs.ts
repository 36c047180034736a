/** What a page and its worker say to each other. `cardwright/browser/shell.py` is the other half. */

import type { Save } from "./saves.ts";

/** A job for a room may bring what the shell needs to make that room: it keeps no files. */
export interface Provisions {
  /** The JSON of the game's rules and files. */
  readonly source?: string;
  readonly room?: string;
  readonly save?: Save;
}

export type Job = Provisions &
  (
    | {
        readonly kind: "request";
        readonly method: string;
        readonly address: string;
        readonly json: boolean;
        readonly body: Uint8Array;
      }
    | { readonly kind: "say"; readonly room: string; readonly line: number; readonly text: string }
    | { readonly kind: "leave"; readonly room: string; readonly line: number }
    | { readonly kind: "think"; readonly room: string }
  );

export interface Outcome {
  /** Of a request, with its answer as JSON. */
  readonly status: number;
  readonly answer: string | null;
  /** For lines, by their numbers. Null hangs up. */
  readonly frames: readonly (readonly [number, string | null])[];
  /** What to add to a room's save. */
  readonly saving: { room: string; entries: object[]; digest: string } | null;
  /** Why the job's save could not be played again. */
  readonly unrestored: string | null;
  /** The room in which a bot has a decision to make. */
  readonly thinking: string | null;
}

export interface Start {
  readonly kind: "start";
  /** The addresses of Pyodide's folder and of the Python packages. */
  readonly runtime: string;
  readonly packages: string;
}

export type News =
  | { readonly kind: "loaded"; readonly bytes: number }
  | { readonly kind: "ready" }
  | { readonly kind: "done"; readonly outcome: Outcome }
  | { readonly kind: "failed"; readonly reason: string };
