// In your turn, you can play any card on a green one.
const top = stack[0].isEmpty() ? null : stack[0].get(stack[0].size() - 1);

if (currturn === 0 && top !== null && top.color === Constants.GREEN) {
  possible.add(new CKarte(Constants.ALL, Constants.ALL, 0, currplayerid));
}
