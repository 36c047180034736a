import { useEffect, useState } from "preact/hooks";
import { whoAmI } from "../transport/account.ts";
import { recallName } from "./keys.ts";

/** A form's `name`, at first the account's or the last used. The server says what will not do. */
export function NameField({ autofocus = false }: { autofocus?: boolean }) {
  // As a default, it does not overwrite what has been typed by the time that it arrives.
  const [usual, setUsual] = useState(recallName);
  useEffect(() => {
    whoAmI().then(
      (account) => account && setUsual(account.name),
      () => {},
    );
  }, []);
  return (
    <label class="field">
      Your name
      <input
        name="name"
        required
        pattern=".{1,24}"
        title="1 to 24 characters"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        autofocus={autofocus}
        defaultValue={usual}
      />
    </label>
  );
}

/** Handles the submission of a form that has a `NameField`. */
export function withName(use: (name: string, fields: FormData) => void) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement, event.submitter);
    use(String(fields.get("name")).trim(), fields);
  };
}
