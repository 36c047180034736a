/** Where the pages are: on a server, or in a folder that `cardwright export` wrote. */

export interface Site {
  /** The address of the folder, which need not be at the top of its host. */
  readonly root: URL;
  /** Differs for each export that differs, so that no cache mixes two. */
  readonly stamp: string;
  /** The folder of Pyodide's files, and the bytes that starting the engine downloads. */
  readonly runtime: string;
  readonly bytes: number;
  /** Whether this page has any use for the engine. */
  readonly plays: boolean;
}

function described(): Site | null {
  const meta = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="cardwright-site"]');
  if (!meta) return null;
  const site = JSON.parse(meta.content);
  return { ...site, root: new URL(site.root, location.href) };
}

/** Null on a server. A site has nothing that needs one: no friends online, Mau or tabletop. */
export const SITE = described();

/** A page's address on a server, such as `/lab?game=hearts`, as it is here. */
export function pageAddress(address: string): string {
  if (!SITE) return address;
  const [, page, rest] = /^\/([^?#]*)(.*)$/s.exec(address) ?? [];
  return `${SITE.root.pathname}${page || "index"}.html${rest}`;
}

/** A key for the browser's storage, which all the sites on one host share. */
export function ownKey(key: string): string {
  return SITE ? `cardwright.site:${SITE.root.pathname}:${key}` : key;
}
