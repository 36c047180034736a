/** Two decks of the sample set, as .cod text. */

import foxFire from "./fox-fire.cod?raw";
import tideWatch from "./tide-watch.cod?raw";

export interface SampleDeck {
  readonly name: string;
  readonly text: string;
  /** The card that stands for it. */
  readonly banner: string;
  readonly summary: string;
}

export const SAMPLE_DECKS: readonly [SampleDeck, SampleDeck] = [
  { name: "Fox Fire", text: foxFire, banner: "Orla, Den Mother", summary: "Quick and fierce" },
  {
    name: "Tide Watch",
    text: tideWatch,
    banner: "Ysolde of the Ninth Wave",
    summary: "Patient and tricky",
  },
];
