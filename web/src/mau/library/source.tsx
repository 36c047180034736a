import { useMemo } from "preact/hooks";
import { coloured, type Piece } from "./colouring.ts";
import type { HouseRule } from "./rules.ts";
import "../../lab/editor/palette.css";
import "./source.css";

/** A line that wraps goes on a little further in than it began. */
const hang = ([first]: readonly Piece[]) => 2 + Math.min(first?.text.search(/[^ ]|$/) ?? 0, 10);

/** A rule's script, with its lines numbered, and the one that is at fault marked. */
export function Source({ rule: { name, text, problem } }: { rule: HouseRule }) {
  const lines = useMemo(() => coloured(text), [text]);
  if (!text) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no tab stop.
    <section class="rule-source" aria-label={`The script of ${name}`} tabIndex={0}>
      <ol translate={false}>
        {lines.map((pieces, row) => (
          <li key={row} data-faulty={row + 1 === problem?.line || undefined}>
            <code style={{ "--hang": `${hang(pieces)}ch` }}>
              {pieces.map(({ text, kind }, place) => (
                <span key={place} data-kind={kind}>
                  {text}
                </span>
              ))}
              {pieces.length === 0 && <br />}
            </code>
          </li>
        ))}
      </ol>
    </section>
  );
}
