import { useState } from "preact/hooks";
import { Dialog, Scroller } from "../../../dialogs/dialog.tsx";
import { ACTIONS, GROUPS } from "../actions/table.ts";
import { useSignal } from "../signal.ts";
import { actionFor, bindings, chordsFor, MOST_CHORDS, rebound, saveBindings } from "./bindings.ts";
import { chordOf, isReserved, isStructural } from "./chords.ts";
import "./dialog.css";

const ADVICE = "Choose a key to change it. Browsers keep the struck-out keys for themselves.";
const SLOTS = [...Array(MOST_CHORDS).keys()];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const changes = useSignal(bindings);
  const [wanted, setWanted] = useState("");
  const [listening, setListening] = useState<string | null>(null);
  const [remark, setRemark] = useState(ADVICE);

  const hear = (id: string, slot: number, event: KeyboardEvent) => {
    event.preventDefault();
    const chord = chordOf(event);
    if (!chord) return;
    if (isStructural(chord))
      return setRemark(`${chord} is needed for playing by keyboard. Press another.`);
    setListening(null);
    if (chord === "Escape") return setRemark(ADVICE);
    const loser = actionFor(changes, chord);
    const taken =
      loser && loser !== id ? ` It no longer means “${ACTIONS.get(loser)?.label}”.` : "";
    saveBindings(rebound(changes, id, slot, chord === "Backspace" ? null : chord));
    setRemark(chord === "Backspace" ? "The key is cleared." : `${chord} is saved.${taken}`);
  };

  const slotButton = (id: string, label: string, slot: number) => {
    const chord = chordsFor(changes, id)[slot];
    const own = `${id}:${slot}`;
    const caption = listening === own ? "Press a key" : (chord ?? "Add");
    const listen = ({ currentTarget }: { currentTarget: HTMLElement }) => {
      currentTarget.focus();
      setListening(own);
      setRemark("Press the new key. Backspace clears it, and Escape leaves it as it is.");
    };
    return (
      <button
        key={slot}
        type="button"
        aria-label={`${label}, key ${slot + 1}: ${caption}`}
        aria-pressed={listening === own}
        data-reserved={chord !== undefined && isReserved(chord)}
        data-empty={!chord}
        onClick={listen}
        onBlur={() => setListening((now) => (now === own ? null : now))}
        onKeyDown={(event) => listening === own && hear(id, slot, event)}
      >
        {caption}
      </button>
    );
  };

  const groups = Object.entries(GROUPS).map(([group, actions]) => {
    const matches = Object.entries(actions).filter(([id, { label }]) =>
      [group, label, ...chordsFor(changes, id)]
        .join(" ")
        .toLowerCase()
        .includes(wanted.trim().toLowerCase()),
    );
    return (
      matches.length > 0 && (
        <div key={group} class="tt-keys">
          <h3>{group}</h3>
          {matches.map(([id, { label }]) => (
            <div key={id}>
              <span>{label}</span>
              {SLOTS.map((slot) => slotButton(id, label, slot))}
            </div>
          ))}
        </div>
      )
    );
  });

  return (
    <Dialog title="Keys" kind="wide" onClose={onClose}>
      <input
        class="entry tt-keys-search"
        type="search"
        aria-label="Find an action"
        placeholder="Find an action or a key"
        value={wanted}
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      <p class="aside" role="status">
        {groups.some(Boolean) ? remark : "No action matches."}
      </p>
      <Scroller label="Actions and their keys">{groups}</Scroller>
      <footer>
        <button type="button" class="button button-quiet" onClick={() => saveBindings({})}>
          Restore defaults
        </button>
        <button type="button" class="button" onClick={onClose}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
