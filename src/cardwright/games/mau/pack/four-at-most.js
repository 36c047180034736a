// Whoever holds more than four cards loses random ones until four are left.
for (let seat = 0; seat < Constants.COUNT_PLAYER; seat++) {
  // Earlier rules may be about to hand out cards too.
  addcards[seat] = Math.min(addcards[seat], 4 - othercount[seat]);
}
