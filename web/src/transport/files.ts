/** Files that come into a page, or go out of it. */

import { useEffect, useRef } from "preact/hooks";

/** A game's sheets and pictures by name. A sheet is its text, and a picture a data URL. */
export type Files = Readonly<Record<string, string>>;

export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A file dropped anywhere on the page, which the browser would otherwise navigate to. */
export function useDrop(onDrop: (first: File, all: File[]) => void): void {
  const dropped = useRef(onDrop);
  dropped.current = onDrop;
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // An editor beneath would paste the file's text.
      event.stopPropagation();
      const files = [...event.dataTransfer.files];
      if (files[0] && event.type === "drop") dropped.current(files[0], files);
    };
    addEventListener("dragover", take, options);
    addEventListener("drop", take, options);
    return () => listening.abort();
  }, []);
}

const HANDED_OVER = "cardwright:record";

/** Leaves a record for the next page in this tab. Throws if the browser will not hold it. */
export function handOver(record: string): void {
  sessionStorage.setItem(HANDED_OVER, record);
}

export function takeHandedOver(): string | null {
  try {
    const record = sessionStorage.getItem(HANDED_OVER);
    sessionStorage.removeItem(HANDED_OVER);
    return record;
  } catch {
    return null;
  }
}

/** A record is in UTF-8 or, as some shells write it, in UTF-16. */
export function recordText(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  const little = first === 0xff || second === 0;
  const big = first === 0xfe || first === 0;
  return new TextDecoder(big ? "utf-16be" : little ? "utf-16le" : "utf-8").decode(bytes);
}
