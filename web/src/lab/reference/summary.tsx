/** Plain text with `code` in backticks. */
export function Summary({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/);
  return <p>{parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</p>;
}
