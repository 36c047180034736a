import type { Lab } from "../lab.ts";
import { ofGame } from "../openings.ts";

/** Whether the page follows the game's file, if it has one. */
export function FollowingBanner({ lab }: { lab: Lab }) {
  const { file, game } = lab.desk.work;
  if (!file || !game) return null;
  return lab.following ? (
    <p class="lab-banner" data-tone={lab.fileTrouble ? "error" : "good"} role="status">
      <span>
        <strong>Following {file}.</strong>{" "}
        {lab.fileTrouble ?? "Save it in your own editor, and the table takes it up."}
      </span>
    </p>
  ) : (
    <p class="lab-banner" data-tone="warning" role="status">
      <span>
        <strong>No longer following {file}.</strong> What you type here goes to the Draft, not to
        the file.
      </span>
      <button type="button" onClick={() => void lab.open(ofGame(game))}>
        Follow {file}
      </button>
    </p>
  );
}
