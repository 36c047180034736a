/** A form that is sent to the server, and shows a refusal beside the field that is to blame. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import { blamedField, useSubmission } from "../forms/errand.ts";
import { Trouble } from "../forms/trouble.tsx";
import { type Account, type Errand, send } from "../transport/account.ts";
import "./form.css";

const Refused = createContext<Error | null>(null);

interface FormProps {
  readonly errand: Errand;
  readonly action: string;
  readonly look?: "quiet" | "grave";
  readonly onDone: (account: Account | null) => void;
  readonly children?: ComponentChildren;
}

export function Form({ errand, action, look, onDone, children }: FormProps) {
  const { failure, forget, form } = useSubmission(async (filled) =>
    onDone(await send(errand, Object.fromEntries(new FormData(filled)))),
  );
  useEffect(forget, [errand]);
  return (
    <form method="post" aria-label={action} {...form}>
      <Refused.Provider value={failure}>{children}</Refused.Provider>
      {failure && !blamedField(failure) && <Trouble words={failure.message} />}
      <button type="submit" class={look ? `button button-${look}` : "button"}>
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  readonly name: "name" | "password" | "new_password";
  readonly label: string;
  readonly autocomplete: "username" | "current-password" | "new-password";
  readonly hint?: string | false;
}

export function Field({ name, label, autocomplete, hint }: FieldProps) {
  const refused = useContext(Refused);
  const failure = blamedField(refused) === name ? refused : null;
  const [shown, setShown] = useState(false);
  const secret = name !== "name";
  const id = useId();
  const note = `${id}-note`;
  return (
    <div class="field account-field">
      <label for={id}>{label}</label>
      {secret && (
        <button
          type="button"
          aria-label={`${shown ? "Hide" : "Show"} what is typed`}
          onClick={() => setShown(!shown)}
        >
          {shown ? "Hide" : "Show"}
        </button>
      )}
      <input
        id={id}
        name={name}
        {...(secret && !shown ? { type: "password" } : { type: "text" })}
        required
        dir="auto"
        autocomplete={autocomplete}
        autocapitalize="none"
        spellcheck={false}
        aria-invalid={failure !== null}
        aria-describedby={failure || hint ? note : undefined}
      />
      <Trouble words={failure?.message} id={note} />
      {!failure && hint && (
        <p class="aside" id={note}>
          {hint}
        </p>
      )}
    </div>
  );
}
