// Play a seven and you lose a card, while whoever else holds the fewest draws one.
if (currturn > 0 && lastaction.number === 7) {
  const seats = Constants.COUNT_PLAYER;
  // Of players who are level, the next in seat order draws.
  let leader = (lastaction.player + 1) % seats;
  for (let step = 2; step < seats; step++) {
    const seat = (lastaction.player + step) % seats;
    if (othercount[seat] < othercount[leader]) leader = seat;
  }
  addcards[lastaction.player] -= 1;
  addcards[leader] += 1;
}
