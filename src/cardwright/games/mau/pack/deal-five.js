//#Start
// Everyone is dealt five cards.
for (let seat = 0; seat < Constants.COUNT_PLAYER; seat++) {
  startcount[seat] = 5;
}
