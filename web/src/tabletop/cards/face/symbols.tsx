/** Costs such as `2RR` or `{2}{W/U}`, and rules text with such symbols in it. */

const MAX_PIPS = 9;

function Pip({ symbol }: { symbol: string }) {
  const colour = /[WUBRG]/.exec(symbol)?.[0];
  return (
    <span class="mana" data-colour={colour} data-long={symbol.length > 1 || undefined}>
      {symbol.replaceAll("/", "")}
    </span>
  );
}

export function costSymbols(cost: string): string[] {
  const symbols = cost.toUpperCase().match(/\{[^{}]{1,5}\}|\/\/|\d{1,3}|\w\/\w|[^\s{}]/gu) ?? [];
  return symbols.slice(0, MAX_PIPS).map((symbol) => symbol.replace(/[{}]/g, ""));
}

export function Cost({ cost }: { cost: string }) {
  return (
    <span class="mana-cost">
      {costSymbols(cost).map((symbol, at) =>
        symbol === "//" ? "/" : <Pip key={at} symbol={symbol} />,
      )}
    </span>
  );
}

export function RulesText({ text }: { text: string }) {
  return (
    <>
      {text.split(/\n\s*/).map((paragraph, row) => (
        <span key={row} class="rules-paragraph">
          {paragraph
            .split(/\{([^{}]{1,5})\}/)
            .map((part, at) => (at % 2 ? <Pip key={at} symbol={part.toUpperCase()} /> : part))}
        </span>
      ))}
    </>
  );
}
