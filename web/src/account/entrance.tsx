/** Signing in, and making an account. What has been typed stays when one turns into the other. */

import { useState } from "preact/hooks";
import type { Account } from "../transport/account.ts";
import { Field, Form } from "./form.tsx";
import { onward } from "./onward.ts";

export function Entrance({ news }: { news: string | null }) {
  const [fresh, setFresh] = useState(new URLSearchParams(location.search).has("new"));
  return (
    <section>
      {news && (
        <p class="account-news" role="status">
          {news}
        </p>
      )}
      <h2>{fresh ? "Create an account" : "Sign in"}</h2>
      <Introduction
        fresh={fresh}
        onSwitch={setFresh}
        onDone={() => location.replace(onward(location.href))}
      />
      <p class="aside account-switch">
        There is no email. If you forget your password, whoever runs this site can reset it.
      </p>
    </section>
  );
}

interface IntroductionProps {
  /** Whether it makes an account. */
  readonly fresh: boolean;
  readonly onSwitch: (fresh: boolean) => void;
  readonly onDone: (account: Account | null) => void;
}

export function Introduction({ fresh, onSwitch, onDone }: IntroductionProps) {
  return (
    <>
      <Form
        errand={fresh ? "sign-up" : "sign-in"}
        action={fresh ? "Create account" : "Sign in"}
        onDone={onDone}
      >
        <Field
          name="name"
          label="Name"
          autocomplete="username"
          hint={fresh && "Up to 24 characters. Other players will see it."}
        />
        <Field
          name="password"
          label="Password"
          autocomplete={fresh ? "new-password" : "current-password"}
          hint={fresh && "At least 8 characters. A few words make a good one."}
        />
      </Form>
      <p class="account-switch">
        {fresh ? "Have an account?" : "New here?"}{" "}
        <button type="button" onClick={() => onSwitch(!fresh)}>
          {fresh ? "Sign in instead" : "Create an account"}
        </button>
      </p>
    </>
  );
}
