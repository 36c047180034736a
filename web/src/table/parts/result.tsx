import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import type { Notice, View, Welcome } from "../../transport/messages.ts";
import { RecordLink } from "../../transport/record-link.tsx";
import { pageAddress } from "../../transport/site.ts";
import { Sharing } from "../sharing.ts";
import { standings, verdict } from "../verdict.ts";
import { Avatar } from "./plate.tsx";
import { Words } from "./words.tsx";
import "./result.css";

interface Outcome {
  readonly view: View;
  readonly welcome: Welcome;
}

export function Standings({ view, welcome }: Outcome) {
  if (view.ranking.length === 0 && view.seats.every(({ score }) => score === null)) return null;
  return (
    <ol class="standings">
      {standings(view, welcome).map(({ seats, name, score, won }) => (
        <li key={seats[0]} data-won={won}>
          {seats.map((seat) => (
            <Avatar key={seat} seat={seat} sitter={welcome.sitters[seat]} view={view} />
          ))}
          <span>{name}</span>
          <strong>{score}</strong>
        </li>
      ))}
    </ol>
  );
}

interface Props extends Outcome {
  readonly lastWord: Notice | null;
  readonly room: string | undefined;
  readonly onPlayAgain: () => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function Result(props: Props) {
  const { view, welcome, lastWord, room, onPlayAgain, onClose, children } = props;
  const sharing = useContext(Sharing);
  const id = encodeURIComponent(room ?? "");
  return (
    <Dialog title={verdict(view.winners, welcome)} kind="result" onClose={onClose}>
      <Scroller label="Result">
        <Standings view={view} welcome={welcome} />
        {lastWord && (
          <div>
            <h3>
              <Words text={lastWord.title} />
            </h3>
            <p class="dialog-text">
              <Words text={lastWord.text} />
            </p>
          </div>
        )}
        {children}
      </Scroller>
      {sharing?.afterwards(onClose) ?? (
        <footer>
          <button type="button" class="button button-quiet" onClick={onClose}>
            See the table
          </button>
          <button type="button" class="button" autofocus onClick={onPlayAgain}>
            Play again
          </button>
        </footer>
      )}
      {room && (
        <p class="result-links">
          <a href={pageAddress(`/replay?room=${id}`)}>Watch replay</a>
          <RecordLink room={room} game={welcome.game} />
        </p>
      )}
    </Dialog>
  );
}
