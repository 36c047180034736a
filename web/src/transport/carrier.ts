/** What carries requests and rooms' messages: the network, unless the page has put another here. */

/** As much of a WebSocket as a room's line uses. */
export interface Channel {
  readonly readyState: number;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

export interface Carrier {
  fetch(address: string, details?: RequestInit): Promise<Response>;
  connect(room: string): Channel;
  /** The author has asked for a game, so rules that were stopped may be run again. */
  allowStopped?(): void;
}

export let carrier: Carrier = {
  fetch: (address, details) => fetch(address, details),
  connect(room) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const path = `/api/rooms/${encodeURIComponent(room)}/socket`;
    return new WebSocket(`${scheme}://${location.host}${path}`);
  },
};

/** Before the page's own script has asked for anything. */
export function carryBy(another: Carrier): void {
  carrier = another;
}
