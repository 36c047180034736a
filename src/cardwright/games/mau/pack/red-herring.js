// Each round begins with a card on the second stack that means nothing.
const key = rulenumber + " shown";

if (!memory.containsKey(key)) {
  memory.put(key, true);
  const color = rand.nextInt(Constants.COUNT_COLOR);
  stack[1].add(new CKarte(color, rand.nextInt(Constants.COUNT_NUMBER), 1, Constants.ALL));
}
