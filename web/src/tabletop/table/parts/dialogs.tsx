import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../../dialogs/dialog.tsx";
import { Settings } from "../../../preferences/settings.tsx";
import { CardFace, type CardInfo, search, useCardInfo } from "../../cards/index.ts";
import { CARD_COLOURS } from "../../state/names.ts";
import { createTokens, MOST_AT_ONCE, token } from "../actions/tokens.ts";
import { KeysDialog } from "../keys/dialog.tsx";
import type { Field, Question, Scope } from "../scope.ts";
import "./dialogs.css";

const LONGEST_TEXT = 255;
const MOST_SUGGESTED = 12;

const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
  currentTarget.select();

function Input({ field: { label, value, kind, min, max }, name }: { field: Field; name: string }) {
  const common = { name, defaultValue: String(value) };
  const control = () => {
    if (kind === "lines")
      return (
        <textarea
          class="entry"
          {...common}
          rows={3}
          maxLength={LONGEST_TEXT}
          onKeyDown={submitOnEnter}
        />
      );
    if (kind === "colour") return <input {...common} type="color" />;
    if (typeof value === "string")
      return <input {...common} maxLength={LONGEST_TEXT} autocomplete="off" onFocus={selectAll} />;
    return <input {...common} type="number" min={min} max={max} required onFocus={selectAll} />;
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is what the call returns.
    <label class="field">
      {label}
      {control()}
    </label>
  );
}

function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

function submitting(onClose: () => void, then: (read: (name: string) => string) => unknown) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    onClose();
    then((name) => String(form.get(name) ?? ""));
  };
}

function Buttons({
  verb,
  onClose,
  focused,
}: {
  verb: string;
  onClose: () => void;
  focused?: boolean;
}) {
  return (
    <footer>
      <button type="button" class="button button-quiet" onClick={onClose}>
        Cancel
      </button>
      <button type="submit" class="button" autofocus={focused}>
        {verb}
      </button>
    </footer>
  );
}

function Asking({ question, onClose }: { question: Question; onClose: () => void }) {
  const { title, text, fields = [], verb, answer } = question;
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="tt-asking"
        onSubmit={submitting(onClose, (read) => answer(fields.map(({ label }) => read(label))))}
      >
        {text && <p class="dialog-text">{text}</p>}
        {fields.map((field) => (
          <Input key={field.label} field={field} name={field.label} />
        ))}
        <Buttons verb={verb} onClose={onClose} focused={fields.length === 0} />
      </form>
    </Dialog>
  );
}

function useSuggestions(name: string): readonly CardInfo[] {
  const [found, setFound] = useState<readonly CardInfo[]>([]);
  useEffect(() => {
    let wanted = true;
    void search(`is:token ${name}`, MOST_SUGGESTED).then(
      (cards) => wanted && setFound(cards),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [name]);
  return found;
}

function TokenDialog({ scope, onClose }: { scope: Scope; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState("");
  const suggestions = useSuggestions(typed);
  const info = useCardInfo(name.trim());
  const create = async (read: (name: string) => string) => {
    const command = await token(read("name").trim(), {
      color: read("colour"),
      annotation: read("note"),
      destroy_on_zone_change: read("fleeting") !== "",
      face_down: read("down") !== "",
      ...(read("pt").trim() && { pt: read("pt").trim() }),
    });
    await createTokens(scope, command, Number(read("count")));
  };
  const type = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) => {
    setTyped(value);
    setName(value);
  };
  return (
    <Dialog title="Create a token" kind="wide" onClose={onClose}>
      <form onSubmit={submitting(onClose, create)}>
        <div class="tt-token-form">
          <label class="field tt-token-wide">
            Name
            <input
              name="name"
              value={name}
              required
              pattern=".*\S.*"
              maxLength={LONGEST_TEXT}
              autocomplete="off"
              placeholder="Search the tokens, or name your own"
              onInput={type}
            />
          </label>
          <div class="tt-token-choices tt-token-wide">
            {suggestions.map((card) => (
              <button
                key={card.name}
                type="button"
                class="tt-listed"
                aria-pressed={card.name === name}
                onClick={() => setName(card.name)}
              >
                <CardFace name={card.name} />
                <span class="spoken">{card.name}</span>
              </button>
            ))}
            {suggestions.length === 0 && (
              <p class="aside">No known token has that name, so it will be one of your own.</p>
            )}
          </div>
          <label class="field">
            Power/toughness
            <input
              name="pt"
              maxLength={LONGEST_TEXT}
              autocomplete="off"
              placeholder={info?.properties.pt}
            />
          </label>
          <label class="field">
            Colour
            <select name="colour">
              {CARD_COLOURS.map(([code, label]) => (
                <option key={code} value={code}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <Input name="note" field={{ label: "Note", value: "" }} />
          <Input name="count" field={{ label: "How many", value: 1, min: 1, max: MOST_AT_ONCE }} />
          <label class="tt-token-flag">
            <input type="checkbox" name="fleeting" defaultChecked /> Vanishes off the table
          </label>
          <label class="tt-token-flag">
            <input type="checkbox" name="down" /> Face down
          </label>
        </div>
        <Buttons verb="Create" onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function Dialogs({ scope }: { scope: Scope }) {
  const { dialog } = scope.desk;
  const onClose = () => scope.change({ dialog: null });
  if (dialog === null) return null;
  if (dialog === "keys") return <KeysDialog onClose={onClose} />;
  if (dialog === "settings") return <Settings onClose={onClose} />;
  if ("tokenFor" in dialog)
    return <TokenDialog scope={{ ...scope, player: dialog.tokenFor }} onClose={onClose} />;
  return <Asking key={dialog.title} question={dialog} onClose={onClose} />;
}
