// Each eight reverses the order of play.
// Other rules can read "direction" too, and a second copy of this rule shares its keys.
const direction = memory.get("direction") === -1 ? -1 : 1;
const move = currplayerturn + "/" + currturn;

if (currturn > 0) {
  if (lastaction.number === 8 && memory.put("reversed at", move) !== move) {
    memory.put("direction", -direction);
    println("The order of play is reversed.");
  }
  memory.put("last mover", lastaction.player);
} else if (memory.containsKey("last mover")) {
  // Only now is it certain that the turn is over, since later rules may give more moves.
  // It has gone to the next seat, as it always does. Send it the other way.
  const mover = memory.remove("last mover");
  const seats = Constants.COUNT_PLAYER;
  if (direction < 0) currplayerid = (mover + seats - 1) % seats;
}
