// After a six, the next player misses a turn.
const seats = Constants.COUNT_PLAYER;
const after = (seat) => (seat + seats + memory.getOrDefault("direction", 1)) % seats;
const key = rulenumber + " skipped";

if (currturn > 0 && lastaction.number === 6) {
  memory.put(key, after(lastaction.player));
} else if (currturn === 0 && memory.get(key) === currplayerid) {
  memory.remove(key);
  println("Missing a turn: {seat" + currplayerid + "}");
  currplayerid = after(currplayerid);
}
