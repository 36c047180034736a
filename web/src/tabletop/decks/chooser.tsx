import { useErrand } from "../../forms/errand.ts";
import { useDrop } from "../../transport/files.ts";
import { type Reading, readDeck } from "./calls.ts";
import { remember } from "./memory.ts";
import { DeckSources } from "./sources.tsx";

interface Props {
  /** The .cod text of the deck in use. */
  readonly current: string | null;
  readonly disabled?: boolean;
  /** Given .cod text, and never for an unreadable deck. If it rejects, the message is shown. */
  readonly onChoose: (cod: string) => Promise<unknown> | unknown;
}

/** Choosing a deck at a table. While it is shown, a file may be dropped anywhere on the page. */
export function DeckChooser({ current, disabled, onChoose }: Props) {
  const errand = useErrand();
  const choose = async ({ cod, deck }: Reading) => {
    await onChoose(cod);
    remember("last-deck", { deck, stored: null });
  };
  useDrop((file) => disabled || errand.run(async () => choose(await readDeck(file))));
  return (
    <DeckSources
      errand={errand}
      onOpen={choose}
      slots={["last-deck", "deck-draft"]}
      current={current}
      disabled={disabled}
    />
  );
}
