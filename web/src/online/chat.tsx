/** Talk at the table. It lies outside the table's frame, so its keys never reach the cards. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../table/parts/icon.tsx";
import type { Gathering, Heard } from "./gathering.ts";
import { NameField, withName } from "./naming.tsx";
import { TroubleNote } from "./trouble.tsx";
import "./chat.css";

const LONGEST_REMARK = 500;
const NEAR_END_PX = 60;
const TOAST_MS = 4500;
const MOST_TOASTS = 2;
const ROOMY = "(min-width: 1200px) and (min-height: 521px)";

export interface Talk {
  readonly open: boolean;
  /** Whether the player opened it, and so means to type. */
  readonly wanted: boolean;
  readonly unread: readonly Heard[];
  show(open: boolean): void;
}

/** The chat starts open where it can lie beside a full-sized table. */
export function useTalk({ remarks }: Pick<Gathering, "remarks">): Talk {
  const [{ open, wanted }, set] = useState({ open: matchMedia(ROOMY).matches, wanted: false });
  const read = useRef(0);
  if (open) read.current = remarks.at(-1)?.number ?? 0;
  const unread = remarks.filter(
    ({ number, fresh, mine }) => fresh && !mine && number > read.current,
  );
  const show = (to: boolean) => {
    set({ open: to, wanted: to });
    if (!to) document.querySelector<HTMLElement>(".chat-toggle:not([inert] *)")?.focus();
  };
  return { open, wanted, unread, show };
}

export function ChatToggle({ talk }: { talk: Talk }) {
  const count = talk.unread.filter(({ name }) => name !== null).length;
  return (
    <button
      type="button"
      class="tool chat-toggle"
      title="Chat"
      aria-label={count > 0 ? `Chat, ${count} unread` : "Chat"}
      aria-expanded={talk.open}
      onClick={() => talk.show(!talk.open)}
    >
      <Icon name="chat" />
      <span>Chat</span>
      {count > 0 && <b>{count > 9 ? "9+" : count}</b>}
    </button>
  );
}

function Said({ remark: { name, text, mine } }: { remark: Heard }) {
  return name === null ? (
    text
  ) : (
    <>
      <b dir="auto" hidden={mine}>
        {name}
      </b>{" "}
      <bdi>{text}</bdi>
    </>
  );
}

/** New remarks, for a moment, while the chat is closed. */
export function Toasts({ talk: { unread } }: { talk: Talk }) {
  const [faded, setFaded] = useState(0);
  const shown = unread.filter(({ number }) => number > faded).slice(-MOST_TOASTS);
  const oldest = shown[0]?.number;
  useEffect(() => {
    const timer = oldest && setTimeout(() => setFaded(oldest), TOAST_MS);
    return () => clearTimeout(timer);
  }, [oldest]);
  return (
    <div class="toasts" aria-live="polite">
      {shown.map((remark) => (
        <p key={remark.number} class="toast">
          <span>
            <Said remark={remark} />
          </span>
        </p>
      ))}
    </div>
  );
}

export function Remarks({ remarks, open }: { remarks: readonly Heard[]; open: boolean }) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current || remarks.at(-1)?.mine) scroller.current?.scrollTo(0, 1e9);
  }, [remarks, open]);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
  };
  return (
    <div
      class="remarks"
      role="log"
      aria-label="Messages"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no tab stop.
      tabIndex={0}
      ref={scroller}
      onScroll={onScroll}
    >
      {remarks.length === 0 && <p data-from="table">Nobody has said anything yet.</p>}
      {remarks.map((remark) => (
        <p key={remark.number} data-from={remark.mine ? "me" : remark.name ? "other" : "table"}>
          <Said remark={remark} />
        </p>
      ))}
    </div>
  );
}

export function Composer({ gathering }: { gathering: Pick<Gathering, "trouble" | "say"> }) {
  const field = useRef<HTMLInputElement>(null);
  const { trouble } = gathering;
  useLayoutEffect(() => {
    if (field.current && trouble?.text) field.current.value ||= trouble.text;
  }, [trouble]);
  const send = (event: SubmitEvent) => {
    event.preventDefault();
    const text = field.current?.value.trim();
    if (!field.current || !text) return;
    field.current.value = "";
    field.current.focus();
    gathering.say(text);
  };
  return (
    <form onSubmit={send}>
      <TroubleNote gathering={gathering} about={["say"]} />
      <div class="row">
        <input
          class="entry"
          ref={field}
          aria-label="Message"
          placeholder="Say something"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_REMARK}
        />
        <button type="submit" class="button">
          Send
        </button>
      </div>
    </form>
  );
}

function Introduction({ gathering }: { gathering: Gathering }) {
  return (
    <form onSubmit={withName((name) => gathering.join(name, false))}>
      <TroubleNote gathering={gathering} about={["join"]} />
      <div class="row">
        <NameField />
        <button type="submit" class="button">
          Join chat
        </button>
      </div>
    </form>
  );
}

export function Chat({ gathering, talk }: { gathering: Gathering; talk: Talk }) {
  const panel = useRef<HTMLElement>(null);
  const named = gathering.company?.you != null;
  const playing = gathering.company?.phase !== "waiting";
  useLayoutEffect(() => {
    // On a touch screen the keyboard would rise over the hand of someone who only wants to read.
    const typing = talk.wanted && matchMedia("(pointer: fine)").matches;
    if (typing) panel.current?.querySelector("input")?.focus({ preventScroll: true });
  }, [talk.wanted, named]);
  return (
    <aside
      class="chat"
      aria-label="Chat"
      hidden={!talk.open}
      ref={panel}
      onKeyDown={({ key }) => key === "Escape" && talk.show(false)}
    >
      <header>
        <h2>Chat</h2>
        <button type="button" aria-label="Close the chat" onClick={() => talk.show(false)}>
          <Icon name="close" />
        </button>
      </header>
      <Remarks remarks={gathering.remarks} open={talk.open} />
      {named && <Composer gathering={gathering} />}
      {!named && (playing || talk.wanted) && <Introduction gathering={gathering} />}
    </aside>
  );
}
