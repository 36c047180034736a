// Play a two and the next player draws two cards.
if (currturn > 0 && lastaction.number === 2) {
  const seats = Constants.COUNT_PLAYER;
  const direction = memory.get("direction") === -1 ? -1 : 1;
  const next = (lastaction.player + seats + direction) % seats;
  addcards[next] += 2;
}
