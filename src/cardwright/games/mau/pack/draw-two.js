// Play a two and the next player draws two cards.
if (currturn > 0 && lastaction.number === 2) {
  const seats = Constants.COUNT_PLAYER;
  const next = (lastaction.player + seats + memory.getOrDefault("direction", 1)) % seats;
  addcards[next] += 2;
}
