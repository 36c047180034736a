import { Quoting } from "../../table/parts/words.tsx";

export function Summary({ text }: { text: string }) {
  return (
    <p>
      <Quoting text={text} />
    </p>
  );
}
