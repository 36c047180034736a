// Each eight reverses the order of play.
// Other rules can read "direction" too: it is 1 or -1.
let direction = memory.getOrDefault("direction", 1);
const moverKey = rulenumber + " mover";

if (currturn > 0) {
  if (lastaction.number === 8) {
    direction = -direction;
    memory.put("direction", direction);
    println("The order of play is reversed.");
  }
  memory.put(moverKey, lastaction.player);
} else if (memory.containsKey(moverKey)) {
  // The turn has gone to the next seat, as it always does. Send it the other way.
  const mover = memory.remove(moverKey);
  const seats = Constants.COUNT_PLAYER;
  if (direction < 0) currplayerid = (mover + seats - 1) % seats;
}
