// After a nine you may put any card on the second stack, and its color must be played next.
const names = ["red", "yellow", "blue", "green"];
const [wishKey, askedKey] = [rulenumber + " wish", rulenumber + " asked"];
const played = currturn > 0 && lastaction.color !== Constants.TAKE;
const asked = memory.remove(askedKey);

if (played && lastaction.stack === 0) {
  memory.remove(wishKey);
  if (lastaction.number === 9) {
    possible.add(new CKarte(Constants.ALL, Constants.ALL, 1, currplayerid));
    memory.put(askedKey, true);
    println("Wish for a color: put a card on the second stack.");
  }
} else if (played && asked) {
  memory.put(wishKey, lastaction.color);
}

if (currturn === 0 && memory.containsKey(wishKey)) {
  const wish = memory.get(wishKey);
  // Cards have colors from ALL upward; TAKE and NEXT are below that.
  possible.removeIf((move) => move.stack === 0 && move.color >= Constants.ALL);
  possible.add(new CKarte(wish, Constants.ALL, 0, currplayerid));
  println("The wish is " + names[wish] + ".");
}
