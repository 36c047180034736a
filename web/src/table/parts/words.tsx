const SIGNS = new Map([
  ["♣", "clubs"],
  ["♦", "diamonds"],
  ["♥", "hearts"],
  ["♠", "spades"],
]);

/** Text from the rules, with its suit signs in their colours. */
export function Words({ text }: { text: string }) {
  return (
    <span>
      {text.split(/([♣♦♥♠])/).map((part, at) =>
        SIGNS.has(part) ? (
          <span key={at} class="sign" data-suit={SIGNS.get(part)}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </span>
  );
}

/** Plain text with `code` in backticks. */
export function Quoting({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}
