/** What someone who is signed in can do to their account. */

import { useState } from "preact/hooks";
import type { Account } from "../transport/account.ts";
import { Field, Form } from "./form.tsx";

interface Props {
  readonly account: Account;
  readonly onLeft: (news: string) => void;
}

/** Tells a password manager whose password this is. Having no name, it is not sent. */
function Owner({ account }: { account: Account }) {
  return <input hidden readOnly autocomplete="username" value={account.name} />;
}

export function Settings({ account, onLeft }: Props) {
  const [changes, setChanges] = useState(0);
  return (
    <>
      <section>
        <h2>
          Signed in as <bdi>{account.name}</bdi>
        </h2>
        {account.moderator && <p class="aside">You are a moderator here.</p>}
        <a class="button" href="/my-games">
          My games
        </a>
        <div class="account-pair">
          <Form
            errand="sign-out"
            action="Sign out"
            look="quiet"
            onDone={() => onLeft("You are signed out.")}
          />
          <Form
            errand="sign-out-everywhere"
            action="Sign out everywhere"
            look="quiet"
            onDone={() => onLeft("You are signed out on every device.")}
          />
        </div>
      </section>
      {changes > 0 && (
        <p key={changes} class="account-news" role="status">
          Your password is changed, and your other devices are signed out.
        </p>
      )}
      <details key={`password ${changes}`}>
        <summary>Change your password</summary>
        <Form errand="password" action="Change password" onDone={() => setChanges(changes + 1)}>
          <Owner account={account} />
          <Field name="password" label="Current password" autocomplete="current-password" />
          <Field
            name="new_password"
            label="New password"
            autocomplete="new-password"
            hint="At least 8 characters. Your other devices will be signed out."
          />
        </Form>
      </details>
      <details>
        <summary>Delete your account</summary>
        <Form
          errand="delete"
          action="Delete my account"
          look="grave"
          onDone={() => onLeft("Your account has been deleted.")}
        >
          <p class="aside">
            This cannot be undone. Your list of games, your saved decks and the rules that you
            published all go, and anyone may take your name. The tables stay for the others who
            played there, with the name that you used.
          </p>
          <Owner account={account} />
          <Field name="password" label="Password" autocomplete="current-password" />
        </Form>
      </details>
    </>
  );
}
