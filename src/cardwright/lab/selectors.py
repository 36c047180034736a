"""Help for the language's selectors: each form's snippet, and what it gives.

A snippet starts with the selector's name in the parser's `READERS`, and tests/lab/test_reference.py
holds the two tables to each other.
"""

_FINDING = {
    ":filter ${item} where ${condition}": "The items for which the condition is true.",
    ":count": "How many items there are.",
    ":count ${item} where ${condition}": "How many items meet the condition.",
    ":first": "The first item, or `nothing` if there is none.",
    ":first ${item} where ${condition}": "The first item that meets the condition, or `nothing`.",
    ":last": "The last item, or `nothing`. For a zone's cards, that is the top one.",
    ":last ${item} where ${condition}": "The last item that meets the condition, or `nothing`.",
    ":single": "The only item; `nothing` if there are none, or several.",
    ":single ${item} where ${condition}": (
        "The only item that meets the condition; `nothing` if none does, or several do."
    ),
    ":any ${item} where ${condition}": "Whether at least one item meets the condition.",
    ":all ${item} where ${condition}": "Whether every item meets the condition.",
    ":contains ${value}": "Whether this value is among the items.",
    ":contains any ${values}": "Whether at least one of these values is among the items.",
    ":contains all ${values}": "Whether each of these values is among the items.",
}

_COMPUTING = {
    ":select ${item} => ${result}": (
        "A list with one result for each item: `cards[:select card => card.id]` gives the ids."
    ),
    ":sum": "The total of a list of numbers.",
    ":sum ${item} => ${number}": "The total of a number worked out for each item.",
    ":average": "The mean of a list of numbers.",
    ":average ${item} => ${number}": "The mean of a number worked out for each item.",
    ":min ${item} => ${number}": (
        "The item whose number is least, the first on a tie. It gives the item, not the number."
    ),
    ":max ${item} => ${number}": (
        "The item whose number is greatest, the first on a tie. It gives the item, not the number."
    ),
    ":lowest ${item} => ${number}": "Another name for `:min`: the item whose number is least.",
    ":highest ${item} => ${number}": "Another name for `:max`: the item whose number is greatest.",
    ":fold ${total} be ${start}, ${item} => ${next}": (
        "Builds one value from all the items. It begins with the start, and each item gives the "
        "next total."
    ),
    ":reduce ${total}, ${item} => ${next}": (
        "Builds one value from all the items, as `:fold` does, beginning with the first item."
    ),
    ":foreach ${item} => ${effect}": (
        "Does something for each item, such as an `emit`, and gives `nothing`."
    ),
}

_ORDERING = {
    ":sort ${ascending}": (
        "The items in `ascending` or `descending` order. To sort cards, use `:order by`."
    ),
    ":order by ${item} => ${key} ${ascending}": (
        "The items in the `ascending` or `descending` order of a key. Ties keep their order."
    ),
    ":reverse": "The items, last first.",
    ":shuffle": "The items in a random order.",
    ":distinct": "The items without their repeats.",
    ":distinct by ${item} => ${key}": "The first item for each different key.",
    ":take ${first} 1": (
        "That many of the `first`, `last`, `highest` or `lowest` items, as a list. Write the "
        "count in digits."
    ),
    ":drop ${first} 1": (
        "All but that many of the `first`, `last`, `highest` or `lowest` items. Write the count "
        "in digits."
    ),
    ":draw 1": (
        "The first item or, with a larger count, a list of that many. It moves no card: "
        "`:board.draw` does."
    ),
    ":choose 1 at random": "An item picked at random or, with a larger count, a list of that many.",
    ":choose 1 weighted by ${item} => ${weight}": (
        "Picks at random, with an item's chance in proportion to its weight."
    ),
    ":choose 1 ${item} where ${condition}": (
        "The first item that meets the condition or, with a larger count, a list of that many."
    ),
}

_MAPS = {
    ":group by ${item} => ${key}": (
        "A Map from each key, as Text, to the list of the items that have it."
    ),
    ":map ${item} by ${key} => ${value}": "A Map with a key and a value for each item.",
    ":keys": "A Map's keys, as Texts in order.",
    ":values": "A Map's values, in the order of their keys.",
    ":entries": "A Map as a list of `[key:, value:]`.",
    ":split on ${separator}": (
        "The parts of a Text between separators. `:split on whitespace` gives its words."
    ),
}

_COMBINING = {
    ":cartesian ${left}, ${right}": (
        "Every pairing of items from several lists, as suits and ranks make a deck: `[:cartesian "
        "suits, ranks :select s, r => [suit: s, rank: r]]`."
    ),
    ":lockstep ${left}, ${right}": (
        "Pairs the first items of several lists, then the second, until the shortest ends."
    ),
    ":zip ${left}, ${right}": (
        "Another name for `:lockstep`: pairs the items of several lists by their places."
    ),
    ":union ${left}, ${right}": "Several lists joined into one, as `|` joins two.",
    ":intersect ${left}, ${right}": "The items that several lists have in common.",
    ":difference ${left}, ${right}": "The first list, less the items of the others.",
}

_PATTERNS = {
    ":has ${pair}": (
        "Whether the items hold a `pair`, `three of a kind` (up to `seven`), `three of 7`, `full "
        "house` or `straight`. Select the ranks first."
    ),
    ":has [${key}: ${value}]": "Whether some item is a Map with these entries.",
    ":take ${full house}": (
        "The items that make a pattern, such as a `pair`, `three of a kind`, `full house` or "
        "`straight`."
    ),
}

SELECTORS = {
    "Selectors: finding and counting": _FINDING,
    "Selectors: computing": _COMPUTING,
    "Selectors: ordering and cutting": _ORDERING,
    "Selectors: maps and text": _MAPS,
    "Selectors: several collections": _COMBINING,
    "Selectors: patterns": _PATTERNS,
}
