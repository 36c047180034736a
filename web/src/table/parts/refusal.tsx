import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../layout/blocks.ts";
import { Words } from "./words.tsx";

const MARGIN = 8;
const GLANCE_MS = 4000;
const LETTER_MS = 40;

/** Why a move was refused, beside whatever was clicked. */
export function RefusalBubble({ reason, near }: { reason: string; near: DOMRect | null }) {
  const ref = useRef<HTMLParagraphElement>(null);
  const [read, setRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRead(true), GLANCE_MS + reason.length * LETTER_MS);
    return () => clearTimeout(timer);
  }, [reason]);
  useLayoutEffect(() => {
    const table = ref.current?.offsetParent?.getBoundingClientRect();
    if (!ref.current || !table) return;
    const { offsetWidth: width, offsetHeight: height, style } = ref.current;
    const anchor = near
      ? new DOMRect(near.x - table.x, near.y - table.y, near.width, near.height)
      : new DOMRect(table.width / 2, table.height / 2);
    const above = anchor.top - height - 2 * MARGIN;
    const left = anchor.left + (anchor.width - width) / 2;
    style.left = `${clamp(left, MARGIN, table.width - width - MARGIN)}px`;
    style.top = `${above > MARGIN ? above : anchor.bottom + MARGIN}px`;
  }, [near]);
  return read ? null : (
    <p class="refusal" role="alert" ref={ref}>
      <Words text={reason} />
    </p>
  );
}
