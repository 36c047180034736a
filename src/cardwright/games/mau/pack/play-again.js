// After playing a card, you may go on playing cards that match.
if (currturn > 0 && lastaction.color !== Constants.TAKE && lastaction.stack === 0) {
  possible.add(new CKarte(lastaction.color, Constants.ALL, 0, currplayerid));
  possible.add(new CKarte(Constants.ALL, lastaction.number, 0, currplayerid));
}
