// After a six, the next player misses a turn.
const seats = Constants.COUNT_PLAYER;
const after = (seat) => (seat + seats + (memory.get("direction") === -1 ? -1 : 1)) % seats;
const key = rulenumber + " played by";

if (currturn > 0 && lastaction.number === 6) {
  memory.put(key, lastaction.player);
} else if (currturn === 0 && memory.containsKey(key)) {
  const skipped = after(memory.remove(key));
  println("Missing a turn: {seat" + skipped + "}");
  currplayerid = after(skipped);
  // Or "Eight reverses" would choose the next player again.
  memory.remove("last mover");
}
