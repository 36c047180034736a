/** Everything that the rule editor asks of the server. Each call rejects with a `Failure`. */

import type { Diagnosis, PracticeOrder, ScriptApi, TrialReport } from "../../transport/messages.ts";
import { asJson, ask, letGo } from "../../transport/request.ts";
import type { Ticket } from "../../transport/rooms.ts";

export function fetchScriptApi(): Promise<ScriptApi> {
  return ask("/api/mau/reference");
}

export function checkScript(text: string): Promise<Diagnosis> {
  return ask("/api/mau/check", asJson({ text }));
}

export function tryRule(text: string, players: number | null): Promise<TrialReport> {
  return ask("/api/mau/trials", asJson({ text, players }));
}

export function openPractice(order: PracticeOrder): Promise<Ticket> {
  return ask("/api/mau/practice", asJson(order));
}

export function closePractice({ room }: Ticket): void {
  letGo(`/api/mau/practice/${encodeURIComponent(room)}`);
}
