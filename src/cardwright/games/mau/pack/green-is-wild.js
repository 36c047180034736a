// In your turn, you can always play a green card.
if (currturn === 0) {
  possible.add(new CKarte(Constants.GREEN, Constants.ALL, 0, currplayerid));
}
