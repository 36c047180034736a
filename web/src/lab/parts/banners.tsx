/** What the page has to say for as long as it is true, and what it says in passing. */

import { useEffect, useState } from "preact/hooks";
import type { Bench } from "../bench.ts";
import "./banners.css";

const REMARK_MS = 3000;

export const STORAGE_TROUBLES = {
  full: "This browser's storage is full",
  blocked: "This browser's storage is blocked",
};

export function StorageBanner({ bench }: { bench: Bench }) {
  const { trouble } = bench.desk.shelf;
  if (!trouble) return null;
  return (
    <p class="lab-banner" data-tone="error" role="alert">
      <span>
        <strong>{STORAGE_TROUBLES[trouble]}, so your work is not being kept.</strong> Export it
        {trouble === "full" ? ", or delete old drafts under Open." : " before you leave."}
      </span>
      <button type="button" onClick={() => bench.export()}>
        Export
      </button>
    </p>
  );
}

export function Remark({ remark }: { remark: Bench["remark"] }) {
  const [read, setRead] = useState(remark);
  useEffect(() => {
    const timer = setTimeout(() => setRead(remark), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  return (
    <div class="lab-remark" role="status">
      {remark && remark !== read && <p>{remark.words}</p>}
    </div>
  );
}
