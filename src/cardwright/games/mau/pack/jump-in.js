// Anyone who holds the twin of the top card may play it out of turn.
if (currturn === 0 && !stack[0].isEmpty()) {
  const top = stack[0].get(stack[0].size() - 1);
  possible.add(new CKarte(top.color, top.number, 0, Constants.ALL));
}
