/** What the page has to say for as long as it is true, and what it says in passing. */

import { useEffect, useState } from "preact/hooks";
import type { Lab } from "../lab.ts";
import { ofGame } from "../openings.ts";
import "./banners.css";

const REMARK_MS = 3000;

export const STORAGE_TROUBLES = {
  full: "This browser's storage is full",
  blocked: "This browser's storage is blocked",
};

export function Banners({ lab }: { lab: Lab }) {
  const { shelf, work } = lab.desk;
  const { file, game } = work;
  return (
    <div class="lab-banners">
      {shelf.trouble && (
        <p class="lab-banner" data-tone="error" role="alert">
          <span>
            <strong>{STORAGE_TROUBLES[shelf.trouble]}, so your work is not being kept.</strong>{" "}
            Export it
            {shelf.trouble === "full" ? ", or delete old drafts under Open." : " before you leave."}
          </span>
          <button type="button" onClick={() => lab.export()}>
            Export
          </button>
        </p>
      )}
      {lab.following && (
        <p class="lab-banner" data-tone={lab.fileTrouble ? "error" : "good"} role="status">
          <span>
            <strong>Following {file}.</strong>{" "}
            {lab.fileTrouble ?? "Save it in your own editor, and the table takes it up."}
          </span>
        </p>
      )}
      {file && game && !lab.following && (
        <p class="lab-banner" data-tone="warning" role="status">
          <span>
            <strong>No longer following {file}.</strong> What you type here goes to the Draft, not
            to the file.
          </span>
          <button type="button" onClick={() => void lab.open(ofGame(game))}>
            Follow {file}
          </button>
        </p>
      )}
    </div>
  );
}

export function Remark({ remark }: { remark: Lab["remark"] }) {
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
