import { useRef, useState } from "preact/hooks";
import { pageOf } from "./rules.ts";

/** A page served over plain HTTP cannot write to the clipboard, so the link is there to select. */
export function RuleLink({ reference }: { reference: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const url = location.origin + pageOf(reference);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(url);
    } catch {
      field.current?.focus();
      setCopied(document.execCommand("copy") ? url : null);
    }
  };
  return (
    <div class="rule-search">
      <input
        class="entry"
        ref={field}
        readOnly
        aria-label="The rule's link"
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" class="button button-quiet" aria-live="polite" onClick={copy}>
        {copied === url ? "Copied" : "Copy link"}
      </button>
    </div>
  );
}
