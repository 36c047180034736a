/** Asking an author, or a moderator, whether a rule should really leave the library. */

import { useState } from "preact/hooks";
import { Dialog } from "../../dialogs/dialog.tsx";
import { useSubmission } from "../../forms/errand.ts";
import { Trouble } from "../../forms/trouble.tsx";
import { MAX_SENTENCE_LENGTH, remove, type Summary, withdraw } from "./rules.ts";

export type Way = "Withdraw" | "Remove";

interface Props {
  readonly way: Way;
  readonly rule: Summary;
  readonly onClose: () => void;
  readonly onDone: () => void;
}

export function Takedown({ way, rule: { reference, name }, onClose, onDone }: Props) {
  const [reason, setReason] = useState("");
  const { failure, form } = useSubmission(async () => {
    await (way === "Remove" ? remove(reference, reason) : withdraw(reference));
    onDone();
  });
  const title = (
    <>
      {way} “<bdi>{name}</bdi>”?
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <form {...form}>
        <p class="dialog-text">
          Every version of it leaves the library. Tables that have adopted it play on.
          {way === "Withdraw" && " You can still read it, and publish it again."}
        </p>
        {way === "Remove" && (
          <label class="field">
            Reason, which its author will see
            <input
              name="reason"
              required
              dir="auto"
              autocomplete="off"
              maxLength={MAX_SENTENCE_LENGTH}
              value={reason}
              onInput={({ currentTarget }) => setReason(currentTarget.value)}
            />
          </label>
        )}
        <Trouble words={failure?.message} />
        <footer>
          <button type="button" class="button button-quiet" onClick={onClose}>
            Keep it
          </button>
          <button type="submit" class="button button-grave">
            {way}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
