import { recallName } from "./keys.ts";
import "./forms.css";

/** A form's `name`, filled in with the last that was used. The server says what else will not do. */
export function NameField({ autofocus = false }: { autofocus?: boolean }) {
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
        defaultValue={recallName()}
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
