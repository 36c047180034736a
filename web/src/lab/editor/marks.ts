/** From the checker's lines and code points to the editor's offsets. */

import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Finding } from "../../transport/messages.ts";

/** A text as the editor holds it, whatever it was saved with. */
export function cleaned(text: string): string {
  return text.replace(/^\ufeff/, "").replaceAll(/\r\n?/g, "\n");
}

export function offsetOf(text: Text, line: number, column: number): number {
  const found = text.line(Math.max(1, Math.min(line, text.lines)));
  return found.from + [...found.text].slice(0, Math.max(0, column - 1)).join("").length;
}

export function markOf(text: Text, finding: Finding): Diagnostic {
  const { line, column, length, severity, message } = finding;
  const [from, to] = [offsetOf(text, line, column), offsetOf(text, line, column + length)];
  return { from, to, severity, message };
}
