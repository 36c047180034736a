import { useRef, useState } from "preact/hooks";
import type { Failure } from "../../transport/request.ts";

const EXAMPLE = "4 Ember Fox\n20 Ashen Ridge\n\nSideboard\n2 Tide Warden";

interface Props {
  /** `onFailure` selects the line at fault. */
  readonly onText: (text: string, onFailure: (failure: Failure) => void) => void;
  readonly disabled?: boolean;
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 1) / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

export function Pasting({ onText, disabled }: Props) {
  const [text, setText] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    onText(text, ({ answer }) => {
      if (box.current && typeof answer?.line === "number") selectLine(box.current, answer.line);
    });
  };
  return (
    <form class="deck-pasting" onSubmit={submit}>
      <label class="field">
        Deck list
        <textarea
          ref={box}
          rows={7}
          wrap="off"
          spellcheck={false}
          placeholder={EXAMPLE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" disabled={disabled}>
        Use this list
      </button>
    </form>
  );
}
