import { useRef, useState } from "preact/hooks";
import { copy } from "../../forms/clipboard.ts";
import { pageOf } from "./rules.ts";

export function RuleLink({ reference }: { reference: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const url = location.origin + pageOf(reference);
  const copyLink = async () => setCopied((await copy(field.current)) ? url : null);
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
      <button type="button" class="button button-quiet" aria-live="polite" onClick={copyLink}>
        {copied === url ? "Copied" : "Copy link"}
      </button>
    </div>
  );
}
