// As a round begins, everyone draws up to five cards.
// This is a normal rule, so it must remember that it has done its work. Each deal empties memory.
const key = rulenumber + " done";

if (!memory.containsKey(key)) {
  memory.put(key, true);
  for (let seat = 0; seat < Constants.COUNT_PLAYER; seat++) {
    addcards[seat] = Math.max(addcards[seat], 5 - othercount[seat]);
  }
}
