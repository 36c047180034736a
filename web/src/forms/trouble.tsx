import { useEffect, useRef } from "preact/hooks";

interface Props {
  readonly words: string | null | undefined;
  readonly id?: string;
}

/** Why something was not done, read out and brought into view. With no words, nothing is drawn. */
export function Trouble({ words, id }: Props) {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), [words]);
  return words ? (
    <p class="trouble" role="alert" id={id} ref={shown}>
      <span class="trouble-words">{words}</span>
    </p>
  ) : null;
}
