// You may play the card that you have just taken on the second stack.
const key = rulenumber + " held";
// With nothing left to draw, taking is a pass, and the hand has not grown.
const drew =
  currturn > 0 && lastaction.color === Constants.TAKE && owncards.size() > memory.get(key);

if (drew) {
  // A hand is in the order in which it was drawn.
  const taken = owncards.get(owncards.size() - 1);
  possible.add(new CKarte(taken.color, taken.number, 1, currplayerid));
}
memory.put(key, owncards.size());
