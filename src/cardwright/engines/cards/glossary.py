"""Help for what the table sends to the rules, asks of them and gives back to them."""

from cardwright.engines.cards import hooks
from cardwright.engines.cards.about import ABOUT
from cardwright.engines.cards.help import Field
from cardwright.engines.cards.hints import LIKELIHOOD, MAY_HOLD, MUST_HOLD, STANDING, SUGGEST

EVENTS = {
    hooks.PREPARE_GAME: (
        "Sent once, with the list of seats: create the board and deal. Then a round opens "
        "with seat 0."
    ),
    hooks.BEGIN_ROUND: "Sent before a round's first turn. The handler is optional.",
    hooks.BEGIN_TURN: (
        "Sent as a seat's turn begins. Offer actions, skip the turn with `NextPlayersTurn`, "
        "or end the game."
    ),
    hooks.END_TURN: (
        "Sent before play moves on, unless the game ended during the turn. The handler must "
        "exist, even if it is empty."
    ),
    hooks.END_ROUND: (
        "If this optional handler exists, play pauses after each round until `NextRound()`, "
        "and the next player can be offered actions. It is also sent as the game ends: check "
        "`:board.ending()`."
    ),
    hooks.END_GAME: "Sent after `emit EndGame()`. It must emit `Finish`, to name the winners.",
}

# Each example is the function's body.
HOOKS = {
    ABOUT: Field(
        "[name: '${My game}', players: [${counts}]]",
        "Describes the game: its name, player counts and options. It is optional, as each of its "
        "fields is, and is evaluated with no board.",
    ),
    SUGGEST: Field(
        "${choices[1]}",
        "Picks a move for bots and the Hint button. Give one of the `choices`, or `nothing` to"
        " leave it to the bot.",
    ),
    MAY_HOLD: Field(
        "${true}",
        "Helps bots to guess at hidden cards. Give `false` if public play has shown that the card"
        " is in none of that seat's zones.",
    ),
    MUST_HOLD: Field(
        "${[]}",
        "Helps bots to guess at hidden cards. Give a Map of properties, such as `[rank: '7']`, for"
        " each card that public play has shown to be in that zone.",
    ),
    LIKELIHOOD: Field(
        "${fit}",
        "Helps a searching bot to read the others' bids and play. Give how well that seat's"
        " imagined cards, and those that it has `played`, fit what it has done, from 0 to 1.",
    ),
    STANDING: Field(
        "${:board.score(player: player)}",
        "Gives a searching bot a Number to use in place of that seat's score, where the score"
        " leaves out something that will count later.",
    ),
}

# How an argument with this label begins, where its name alone would be no help.
EXAMPLES = {
    "setup": "[table: [${zones}], players: ${seats}]",
    "spec": "[${fields}]",
    "key": "#${key}",
    "title": "'${Title}'",
    "reason": "'${Reason}'",
    "color": "${#green}",
    "visibility": "${#public}",
    **dict.fromkeys(("up", "pushOld", "stackClear", "pop", "open", "pinned"), "${true}"),
    "repeatTurnForPlayer": "${true}",
    "active": "${false}",
}

# The keys of the maps that the rules are given.
CARD = {
    "id": "The card's number, by which it is moved and offered.",
    "properties": "The Map that the setup gave for the card, as in `card.properties.rank`.",
}
ZONE = {
    "id": "The zone's Tag.",
    "label": "The zone's caption.",
    "position": "Where the zone lies, as a Tag.",
    "row": "Its row in that position or seat, counted from 0.",
    "layout": "How its cards lie, as a Tag.",
    "count": "How many cards it holds.",
}
OFFER = {
    "ref": "The offer's number, which its handler gets as `action`.",
    "id": "The offer's Tag.",
    "kind": "`#action` or `#group`.",
    "player": "The seat that it is for.",
    "priority": "The priority that it was given.",
    "optional": "False if the turn waits for it.",
    "queued": "Whether it was made for that seat's next turn.",
    "active": "Whether it has been opened, and no longer waits for that turn.",
    "consumed": "Whether it is used up.",
    "exclusive": "For a group, whether the first use locks out the other alternatives.",
    "data": "For a group, the `data` that it was given.",
    "group": "For an action, the Tag of its group, or `nothing`.",
    "remaining": "For an action, the uses left; `nothing` if it is `#manual` or `#never`.",
}
CHOICE = {
    "action": "The Tag of the offer that this choice belongs to.",
    "cards": "The ids of the cards that it chooses.",
    "card": "The first of those cards, whole, or `nothing`.",
    "value": "The value that it chooses, or `nothing`.",
}
