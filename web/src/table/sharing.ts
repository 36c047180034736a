/** What a table shows besides the game, when people share it from several devices. */

import { type ComponentChildren, createContext } from "preact";

export interface PlateMarks {
  /** Whether a bot is playing in a person's place. */
  readonly covered: boolean;
  readonly spoken: string | null;
  readonly drawn: ComponentChildren;
}

export interface Sharing {
  marks(seat: number, due: boolean): PlateMarks;
  /** Whether the viewer is the table's host. */
  readonly hosting: boolean;
  /** The caption for playing again. */
  readonly again: string;
  /** Whether play goes on regardless, so that notices and summaries must close by themselves. */
  readonly hurried: boolean;
  /** The foot of the result screen. */
  afterwards(close: () => void): ComponentChildren;
}

export const Sharing = createContext<Sharing | null>(null);
