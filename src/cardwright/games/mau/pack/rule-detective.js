// Each turn, the table is told how the earlier rules have changed what may be played.
if (currturn === 0 && !stack[0].isEmpty()) {
  const actual = instance.copyPossible();
  Mau.CKarteAllToAny(actual);

  const top = stack[0].get(stack[0].size() - 1);
  const usual = instance.copyPossible();
  usual.clear();
  usual.add(new CKarte(top.color, Constants.ALL, 0, currplayerid));
  usual.add(new CKarte(Constants.ALL, top.number, 0, currplayerid));
  usual.add(new CKarte(Constants.TAKE, Constants.TAKE, 0, currplayerid));
  Mau.CKarteAllToAny(usual);

  const more = actual.toArray().filter((move) => !usual.contains(move)).length;
  const fewer = usual.toArray().filter((move) => !actual.contains(move)).length;
  const key = rulenumber + " last turn";
  if (more + fewer > 0) {
    println("Moves that the rules add: " + more + ". Moves that they forbid: " + fewer + ".");
  } else if (memory.containsKey(key) && !memory.get(key).actual.equals(memory.get(key).usual)) {
    println("Whatever applied last turn does not apply now.");
  }
  memory.put(key, { actual, usual });
}
