//#Start
// The winner of the last round is dealt two more cards.
// In the first round, and after one that nobody won, won is -1.
if (won >= 0) {
  startcount[won] += 2;
}
