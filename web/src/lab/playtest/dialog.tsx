/** The Playtest command's three dialogs: the form, the progress, and the report. */

import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { download } from "../../transport/files.ts";
import type { PlaytestProgress, PlaytestResult } from "../../transport/lab.ts";
import type { About } from "../../transport/messages.ts";
import { fileNameFor } from "../files.ts";
import type { Lab } from "../lab.ts";
import { PlaytestForm } from "./form.tsx";
import type { Run } from "./playtester.ts";
import "../../../../src/cardwright/playtest/templates/report.css";
import "./playtest.css";

const CUT_SHORT = {
  stop: "Stopped early: the report covers the games played so far.",
  time: "The lab's time for a playtest ran out: the report covers the games played so far.",
};

interface Props {
  readonly lab: Lab;
  readonly about: About;
  /** A record has been put on the table. */
  readonly onOpened: () => void;
}

function standing(progress: PlaytestProgress | null): string {
  if (!progress) return "Dealing…";
  const { done, total, games, over } = progress;
  const share = (part: number, whole: number) =>
    `${part.toLocaleString("en")} of ${whole.toLocaleString("en")}`;
  if (over) return "Writing the report…";
  if (done < games) return `${share(done, games)} games played`;
  return `Skill against luck: ${share(done - games, total - games)} deals`;
}

function Running({ run, onStop }: { run: Run; onStop: () => void }) {
  const { progress, stopping } = run;
  return (
    <>
      <progress
        class="playtest-progress"
        aria-label="Playtest"
        max={progress?.total ?? 1}
        value={progress?.done ?? 0}
      />
      <p class="playtest-aside">{stopping ? "Stopping…" : standing(progress)}</p>
      <footer>
        <button type="button" class="button" aria-disabled={stopping} onClick={onStop} autofocus>
          Stop
        </button>
      </footer>
    </>
  );
}

function Findings({ lab, result, onOpened }: Omit<Props, "about"> & { result: PlaytestResult }) {
  const { report, body, page, cut_short } = result;
  const save = (content: string, type: string, extension: string) =>
    download(new Blob([content], { type }), fileNameFor(`${report.game} playtest`, extension));
  const openRecord = ({ target }: Event) => {
    const file = (target as Element).closest("[data-record]")?.getAttribute("data-record");
    const examples = report.failures.flatMap((failure) => failure.examples);
    const example = examples.find((each) => each.file === file);
    if (example) void lab.openRecord(JSON.stringify(example.record)).then(onOpened);
  };
  return (
    <>
      {cut_short && <p class="playtest-aside">{CUT_SHORT[cut_short]}</p>}
      <Scroller label="Report">
        {/* The server's template escapes all that comes from the rules. */}
        <div
          class="playtest-report"
          onClickCapture={openRecord}
          dangerouslySetInnerHTML={{ __html: body }}
        />
      </Scroller>
      <footer>
        <button type="button" class="button button-quiet" onClick={() => lab.playtester.clear()}>
          New test
        </button>
        <button
          type="button"
          class="button button-quiet"
          onClick={() => save(JSON.stringify(report, null, 2), "application/json", ".json")}
        >
          JSON
        </button>
        <button
          type="button"
          class="button button-quiet"
          onClick={() => save(page, "text/html", ".html")}
        >
          Download
        </button>
        <button type="button" class="button" onClick={() => lab.ask(null)}>
          Close
        </button>
      </footer>
    </>
  );
}

export function PlaytestDialog({ lab, about, onOpened }: Props) {
  const { playtester } = lab;
  const { run, finished, order, error } = playtester;
  const close = () => {
    playtester.abandon();
    lab.ask(null);
  };
  // Each has a key, so that it opens afresh and takes the focus.
  if (run) {
    return (
      <Dialog key="run" title={`Playtesting ${about.name}`} onClose={close}>
        <Running run={run} onStop={() => playtester.stop()} />
      </Dialog>
    );
  }
  if (finished) {
    return (
      <Dialog key="report" title="Playtest report" onClose={close}>
        <Findings lab={lab} result={finished.result} onOpened={onOpened} />
      </Dialog>
    );
  }
  const { players, options } = lab.rehearsal.bookmark.trial;
  return (
    <Dialog key="form" title="Playtest" kind="wide" onClose={close}>
      <PlaytestForm
        about={about}
        last={order?.name === about.name ? order : { players: players ?? undefined, options }}
        error={error}
        onRun={(terms) => void playtester.start({ ...terms, ...lab.source, name: about.name })}
        onClose={close}
      />
    </Dialog>
  );
}
