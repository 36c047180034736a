/** Putting a rule in the library: how it plays, what it is called, and who is publishing it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Introduction } from "../../account/entrance.tsx";
import { useFetched } from "../../account/fetched.ts";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { useSubmission } from "../../forms/errand.ts";
import { Trouble } from "../../forms/trouble.tsx";
import { type Account, whoAmI } from "../../transport/account.ts";
import type { Failure } from "../../transport/request.ts";
import { Trial } from "../editor/trial.tsx";
import {
  type HouseRule,
  listMine,
  MAX_NAME_LENGTH,
  MAX_SENTENCE_LENGTH,
  pageOf,
  publish,
  type Submission,
  type Summary,
} from "./rules.ts";
import { RuleLink } from "./sharing.tsx";
import "./shelves.css";
import "./publishing.css";

interface Props extends Submission {
  readonly onClose: () => void;
  /** The dialog then shows the rule's link, until it is closed. */
  readonly onPublished: (rule: HouseRule) => void;
}

export function PublishDialog({ text, name, description, onClose, onPublished }: Props) {
  const { value: account, setValue: setAccount } = useFetched(whoAmI);
  const [draft, setDraft] = useState({ name, description });
  const [signingIn, setSigningIn] = useState(false);
  const [published, setPublished] = useState<HouseRule | null>(null);
  const { failure, form } = useSubmission(async () => {
    if (account === null) return setSigningIn(true);
    try {
      const rule = await publish({ ...draft, text });
      setPublished(rule);
      onPublished(rule);
    } catch (caught) {
      if ((caught as Failure).status !== 401) throw caught;
      setAccount(null);
      setSigningIn(true);
    }
  });
  const submit = useRef<HTMLButtonElement>(null);
  const returning = useRef(false);
  useEffect(() => {
    if (returning.current && !signingIn) submit.current?.focus();
    returning.current = signingIn;
  }, [signingIn]);
  const signedIn = (who: Account | null) => {
    setAccount(who);
    setSigningIn(false);
  };
  const title = signingIn ? "Sign in to publish" : "Publish to the library";
  // The form is hidden and not removed, or its trial would be played again after signing in.
  return (
    <Dialog title={published ? "Published" : title} onClose={onClose}>
      {published && <Published rule={published} onClose={onClose} />}
      {signingIn && <SignIn onDone={signedIn} onBack={() => setSigningIn(false)} />}
      <form class="publishing" hidden={signingIn || published !== null} {...form}>
        <Scroller label="The rule">
          <Details draft={draft} onDraft={setDraft} account={account} />
          <section class="publishing-trial">
            <h3>How it plays</h3>
            <Trial text={text} />
          </section>
        </Scroller>
        <Trouble words={failure?.message} />
        <footer>
          <button type="button" class="button button-quiet" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button" ref={submit}>
            {account === null ? "Sign in to publish" : "Publish"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

type Draft = Omit<Submission, "text">;

interface DetailsProps {
  readonly draft: Draft;
  readonly onDraft: (draft: Draft) => void;
  readonly account: Account | null | undefined;
}

const likeness = (name: string) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

function Details({ draft, onDraft, account }: DetailsProps) {
  const [own, setOwn] = useState<readonly Summary[]>([]);
  useEffect(() => {
    // Only a hint rests on it, so a failure is passed over.
    const forget = () => setOwn([]);
    if (account) listMine().then(({ rules }) => setOwn(rules), forget);
    else forget();
  }, [account?.name]);
  const earlier = own.find(({ name }) => likeness(name) === likeness(draft.name))?.version;
  const field = (name: keyof Draft, maxLength: number) => ({
    name,
    maxLength,
    required: true,
    dir: "auto" as const,
    autocomplete: "off",
    value: draft[name],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) =>
      onDraft({ ...draft, [name]: currentTarget.value }),
  });
  return (
    <div class="publishing-details">
      <label class="field">
        Name of the rule
        <input {...field("name", MAX_NAME_LENGTH)} />
      </label>
      <label class="field">
        What it does, in one sentence
        <textarea class="entry" rows={2} {...field("description", MAX_SENTENCE_LENGTH)} />
      </label>
      <p class="aside">
        {earlier && <b>This will be version {earlier + 1} of your rule of that name. </b>}
        Anyone here can read and adopt it, with <bdi>{account?.name ?? "you"}</bdi> as its author. A
        published version never changes, but you can withdraw it.
      </p>
    </div>
  );
}

interface SignInProps {
  readonly onDone: (account: Account | null) => void;
  readonly onBack: () => void;
}

function SignIn({ onDone, onBack }: SignInProps) {
  const [fresh, setFresh] = useState(false);
  const part = useRef<HTMLDivElement>(null);
  useEffect(() => part.current?.querySelector("input")?.focus(), []);
  return (
    <div class="publishing-step" ref={part}>
      <p class="aside">A rule is published under its author’s name, so it needs an account.</p>
      <Introduction fresh={fresh} onSwitch={setFresh} onDone={onDone} />
      <button type="button" class="button button-quiet" onClick={onBack}>
        Back to the rule
      </button>
    </div>
  );
}

function Published({ rule, onClose }: { rule: HouseRule; onClose: () => void }) {
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => done.current?.focus(), []);
  return (
    <div class="publishing-step">
      <p role="status">
        {rule.version !== 1 && `Version ${rule.version} of `}“<bdi>{rule.name}</bdi>” is in the
        library. Whoever wins a round can adopt it.
      </p>
      <RuleLink reference={rule.reference} />
      <footer>
        <a class="button button-quiet" href={pageOf(rule.reference)}>
          See it in the library
        </a>
        <button type="button" class="button" ref={done} onClick={onClose}>
          Done
        </button>
      </footer>
    </div>
  );
}
