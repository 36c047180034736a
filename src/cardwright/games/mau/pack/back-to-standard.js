// Undoes the moves, cards and words of the earlier rules, like Reset written as a script.
possible.clear();
if (currturn > 0) {
  possible.add(new CKarte(Constants.NEXT, Constants.NEXT, 0, currplayerid));
} else {
  const top = stack[0].isEmpty() ? null : stack[0].get(stack[0].size() - 1);
  possible.add(new CKarte(top ? top.color : Constants.ALL, Constants.ALL, 0, currplayerid));
  if (top) possible.add(new CKarte(Constants.ALL, top.number, 0, currplayerid));
  possible.add(new CKarte(Constants.TAKE, Constants.TAKE, 0, currplayerid));
}
addcards.fill(0);
output = "";
