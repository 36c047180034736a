import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Face } from "../../transport/messages.ts";
import { Design } from "./design.tsx";
import { partsOf } from "./parts.ts";
import { offerZoom } from "./zoom.ts";

/** The game's pictures by their files' names, each as an address that an `img` can show. */
export type PictureBook = Readonly<Record<string, string>>;

export const Pictures = createContext<PictureBook | null>(null);

/** A face for any card outside the French deck, made from whatever properties it has. */
export function OwnFace({ face }: { face: Face }) {
  const element = useRef<HTMLSpanElement>(null);
  const book = useContext(Pictures);
  // Each view brings its faces as new objects, and nearly all are as they were.
  const parts = useMemo(() => partsOf(face), [JSON.stringify(face)]);
  const picture = book && Object.hasOwn(book, parts.image) ? book[parts.image] : undefined;
  const design = useMemo(() => <Design parts={parts} picture={picture} />, [parts, picture]);
  useLayoutEffect(() => (element.current ? offerZoom(element.current) : undefined), [design]);
  return (
    <span class="face face-own" ref={element} aria-hidden="true">
      {design}
    </span>
  );
}
