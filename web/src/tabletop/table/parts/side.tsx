/** Beside the board: the card being looked at, the log, and the chat. */

import { Component, type ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { CardFace, RulesText, useCardInfo } from "../../cards/index.ts";
import { cardCounterName, counted } from "../../state/names.ts";
import { spotsOf } from "../../state/spots.ts";
import { BLANK, type Identity, identityOf, type Line, type Piece } from "../../state/state.ts";
import type { Gestures } from "../gestures.ts";
import type { Scope } from "../scope.ts";
import { useSignal } from "../signal.ts";
import { hueOf } from "./mat.tsx";
import "./side.css";

const MOST_SHOWN = 500;

function Marks({ piece }: { piece: Piece }) {
  const marks = [
    piece.face_down && "Face down",
    piece.destroy_on_zone_change && "Token",
    piece.attacking && "Attacking",
    piece.doesnt_untap && "Does not untap",
    ...piece.counter_list.map(({ id, value }) => counted(value, cardCounterName(id))),
    piece.annotation,
  ].filter(Boolean);
  return marks.length > 0 ? <p class="tt-preview-marks">{marks.join(" · ")}</p> : null;
}

function Face({ piece, identity }: { piece: Piece; identity: Identity }) {
  const info = useCardInfo(identity.name);
  const pt = piece.face_down ? undefined : piece.pt || undefined;
  return (
    <>
      <CardFace
        name={identity.name}
        providerId={identity.provider_id}
        color={piece.color}
        pt={pt}
      />
      <div class="tt-preview-text">
        <b>{identity.name}</b> <i>{info?.properties.type}</i>
        {info && <RulesText text={info.text} />}
      </div>
    </>
  );
}

/** A picture may be in another language or hard to read, so its text comes with it. */
export function Preview({ piece }: { piece: Piece | undefined }) {
  const identity = piece && identityOf(piece);
  return (
    <div class="tt-preview">
      {identity ? (
        <Face piece={piece} identity={identity} />
      ) : (
        <span class="tt-back" data-idle={!piece} />
      )}
      {piece && <Marks piece={piece} />}
    </div>
  );
}

interface LineProps {
  readonly line: Line;
  readonly onPoint: (card: Identity) => void;
}

class Sentence extends Component<LineProps> {
  override shouldComponentUpdate(next: LineProps): boolean {
    return next.line !== this.props.line;
  }

  override render() {
    const { line, onPoint } = this.props;
    const words = line.words.map((part, at) => {
      if (typeof part === "string") return part;
      if ("card" in part)
        return (
          <bdi key={at} class="tt-log-card" onPointerEnter={() => onPoint(part.card)}>
            {part.card.name}
          </bdi>
        );
      return (
        <bdi key={at} class="tt-log-player" style={hueOf(part.player)}>
          {part.name}
        </bdi>
      );
    });
    return (
      <p data-tone={line.tone}>
        <span>{words}</span>
      </p>
    );
  }
}

function Log({ lines, onPoint }: { lines: readonly Line[]; onPoint: LineProps["onPoint"] }) {
  const [detailed, setDetailed] = useState(false);
  const shown = lines.filter(({ tone }) => detailed || tone !== "detail").slice(-MOST_SHOWN);
  return (
    <>
      <header>
        <h2>Log</h2>
        <label>
          <input type="checkbox" checked={detailed} onChange={() => setDetailed(!detailed)} /> Every
          detail
        </label>
      </header>
      <div
        class="tt-log"
        role="log"
        aria-label="Game log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no tab stop.
        tabIndex={0}
      >
        <div>
          {shown.map((line) => (
            <Sentence key={line.key} line={line} onPoint={onPoint} />
          ))}
        </div>
      </div>
    </>
  );
}

function Pointed({ scope, gestures }: { scope: Scope; gestures: Gestures }) {
  const pointed = useSignal(gestures.previewed);
  const last = useRef<Piece>(undefined);
  if (typeof pointed === "object")
    last.current = pointed ? { ...BLANK, key: -1, ...pointed } : undefined;
  // A token that has ceased to exist stays in sight until another card is pointed at.
  else last.current = spotsOf(scope.state).get(pointed)?.piece ?? last.current;
  return <Preview piece={last.current} />;
}

export function Side({
  scope,
  gestures,
  chat,
}: {
  scope: Scope;
  gestures: Gestures;
  chat: ComponentChildren;
}) {
  const { logOpen } = scope.desk;
  return (
    <aside class="tt-side" aria-label="Card and log" data-open={logOpen}>
      <Pointed scope={scope} gestures={gestures} />
      <div class="tt-journal">
        <Log lines={scope.state.log} onPoint={(card) => gestures.previewed.set(card)} />
        {chat}
      </div>
    </aside>
  );
}
