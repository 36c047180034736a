/** Everything that the rule editor asks of the server. Each call rejects with a `Failure`. */

import type { Diagnosis, PracticeOrder, ScriptApi, TrialReport } from "../../transport/messages.ts";
import { request } from "../../transport/request.ts";
import type { Ticket } from "../../transport/rooms.ts";

async function post<Answer>(path: string, body: object): Promise<Answer> {
  const headers = { "content-type": "application/json" };
  const details = { method: "POST", headers, body: JSON.stringify(body) };
  return (await request(`/api/mau/${path}`, details)).json();
}

export async function fetchScriptApi(): Promise<ScriptApi> {
  return (await request("/api/mau/reference")).json();
}

export function checkScript(text: string): Promise<Diagnosis> {
  return post("check", { text });
}

export function tryRule(text: string, players: number | null): Promise<TrialReport> {
  return post("trials", { text, players });
}

export function openPractice(order: PracticeOrder): Promise<Ticket> {
  return post("practice", order);
}

/** A room that is not let go expires by itself, so a failure is of no account. */
export function closePractice({ room }: Ticket): void {
  const address = `/api/mau/practice/${encodeURIComponent(room)}`;
  request(address, { method: "DELETE", keepalive: true }).catch(() => {});
}
