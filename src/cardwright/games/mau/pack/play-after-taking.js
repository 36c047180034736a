// After taking a card, you may still play one that matches.
if (currturn === 1 && lastaction.color === Constants.TAKE && !stack[0].isEmpty()) {
  const top = stack[0].get(stack[0].size() - 1);
  possible.add(new CKarte(top.color, Constants.ALL, 0, currplayerid));
  possible.add(new CKarte(Constants.ALL, top.number, 0, currplayerid));
}
