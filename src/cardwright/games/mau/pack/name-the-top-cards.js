// The table is told the top card of each stack.
// If this rule is adopted twice, the later one replaces the earlier one's lines.
removeLines("On top of stack");

if (currturn === 0) {
  for (let number = 0; number < Constants.COUNT_STACK; number++) {
    const cards = stack[number];
    if (!cards.isEmpty())
      println("On top of stack " + (number + 1) + ": " + cards.get(cards.size() - 1));
  }
}
