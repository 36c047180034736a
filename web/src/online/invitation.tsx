import { useEffect, useRef, useState } from "preact/hooks";
import { copy } from "../forms/clipboard.ts";
import { Trouble } from "../forms/trouble.tsx";
import { addressOf } from "./keys.ts";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const COPIED_MS = 2500;

export function Invitation({ room, title }: { room: string; title: string }) {
  const url = location.origin + addressOf(room);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  // Closing the share sheet rejects too, and needs no remark.
  const share = () =>
    navigator.share({ title, text: `Play ${title} with me`, url }).catch(() => {});
  return (
    <div class="invite">
      <div class="row">
        <input
          class="entry"
          ref={field}
          readOnly
          aria-label="The table's link"
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button
          type="button"
          class="button"
          aria-live="polite"
          onClick={async () => setCopied(await copy(field.current))}
        >
          {copied ? "Copied" : "Copy"}
        </button>
        {"share" in navigator && (
          <button type="button" class="button button-quiet" onClick={share}>
            Share
          </button>
        )}
      </div>
      {copied === false && (
        <Trouble words="This browser would not copy the link. It is selected for you to copy." />
      )}
      {LOOPBACK.test(location.hostname) && (
        <p class="aside">
          This link works only on this machine. For friends on your network, run{" "}
          <code>cardwright --host 0.0.0.0</code> and open a table at this machine’s network address.
        </p>
      )}
    </div>
  );
}
