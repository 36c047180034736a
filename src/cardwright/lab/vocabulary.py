"""Help for the language's words and types: each form's snippet, and what it means.

A snippet starts with a name in the tables of the lexer, the parser or the casts, and
tests/lab/test_reference.py holds them to each other. Words that are reserved only for parts of GES
that are not supported have no help, so that they are never offered.
"""

_DECLARATIONS = {
    "constant $${name} be ${true}": (
        "Names one number, text, tag or Boolean for the whole file. An option in `about()` lets "
        "players change it."
    ),
    "function ${name}(${label}) be ${result}": (
        "Names a calculation. A call gives each label, as in `worth(card: top)`; declare `_ card`"
        " for an argument with none."
    ),
    "predicate ${name}(${label}) be ${condition}": (
        "A function that answers yes or no, and can be asked with `is`, as in `card is trump`."
    ),
    "on ${Message}(${label}) {\n\t${}\n}": (
        "A handler: the statements that run when this message, with just these labels, is "
        "delivered."
    ),
    "be ${value}": (
        "Gives a name its value, after `let`, `constant` or `function`. `=` only ever compares."
    ),
    "record :${Name} as {\n\t${field}: ${:Number}\n}": (
        "Declares a Map with a type name, whose fields are converted, clamped and computed from "
        "the top down."
    ),
    "clamped between ${low} and ${high}": (
        "After the type of a record's field, keeps the field within these bounds."
    ),
    "computed by ${value}": (
        "After the type of a record's field, works it out from the fields above."
    ),
    "matching #${tag}": (
        "After a handler's labels, takes only the messages that were sent `with` this tag."
    ),
    "without #${tag}": (
        "After a handler's labels, leaves out the messages that were sent `with` this tag."
    ),
    "initialization {\n\t${}\n}": "`on initialization` runs at the start, before any message.",
    "undeliverable as ${message} {\n\t${}\n}": (
        "`on undeliverable` takes the messages that nobody else wanted."
    ),
    "module ${name}": "An optional first line that names the file, such as `module cards.rummy`.",
}

_STATEMENTS = {
    "let ${name} be ${value}": (
        "Names a value until its block ends. It can never change: to remember something, use "
        "`:board.setstate`."
    ),
    "if ${condition} {\n\t${}\n}": "Runs the statements only if the condition is true.",
    "if let ${name} be ${value} {\n\t${}\n}": (
        "Names a value, and runs the statements only if it is not empty."
    ),
    "else {\n\t${}\n}": (
        "After an `if`, runs when its condition was not true. `else if` asks another."
    ),
    "for ${item} in ${items} {\n\t${}\n}": "Runs the statements once for each item.",
    "for ${n} from ${low} to ${high} {\n\t${}\n}": (
        "Runs the statements once for each number, both ends included."
    ),
    "emit ${Message}": (
        "Sends a message. It waits in a queue, and is delivered after the running handler has "
        "ended."
    ),
    "publish ${Message}": "Sends a message, just as `emit` does.",
    "with #${tag}": "After a message, sets the tags that `matching` and `without` ask about.",
}

_VALUES = {
    "true": "The Boolean for yes. It counts as 1 in arithmetic.",
    "false": "The Boolean for no. It counts as 0 in arithmetic.",
    "nothing": (
        "No value: what an empty zone's top card or a meaningless operation gives. Ask `is "
        "nothing`, since `= nothing` is never true."
    ),
    "from ${low} to ${high}": (
        "A Range of numbers, both ends included. Put it in parentheses before a selector."
    ),
    "to ${high}": "The last number of a Range, as in `from 1 to 13`.",
    "step ${size}": "How far apart a Range's numbers are. It takes `step -1` to run backwards.",
    "pi": "The number 3.14159…, half a turn in radians.",
    "tau": "The number 6.28318…, a whole turn in radians.",
    "e": "The number 2.71828…, the base of `exp` and `ln`.",
    "infinity": "A number greater than every other.",
}

_CONDITIONS = {
    "= ${other}": "Whether two values are equal. Kinds do not mix: `'7' = 7` is false.",
    "<> ${other}": "Whether two values differ. With `nothing` on either side it is never true.",
    "< ${number}": "Whether a number is less than another.",
    "<= ${number}": "Whether a number is at most another.",
    "> ${number}": "Whether a number is greater than another.",
    ">= ${number}": "Whether a number is at least another.",
    "and ${condition}": "True if both conditions are.",
    "or ${condition}": "True if either condition is, or both.",
    "xor ${condition}": "True if just one of two conditions is.",
    "not (${condition})": (
        "Turns true into false, and false into true. It binds tightly, so keep the parentheses "
        "round a comparison."
    ),
    "-> ${condition}": "Implication: true unless the left is true and the right is false.",
    "is ${test}": (
        "Tests a value against `nothing`, `empty`, a type or a predicate; `is not` is the "
        "opposite. To compare with a variable, use `=`."
    ),
    "at least ${number}": "After `is`, the same as `>=`.",
    "at most ${number}": "After `is`, the same as `<=`.",
    "more than ${number}": "After `is`, the same as `>`.",
    "less than ${number}": "After `is`, the same as `<`.",
    "between ${low} and ${high}": (
        "After `is`, whether a number lies within these bounds, both included."
    ),
    "empty": "`x is empty` is true of `nothing`, and of a Text or collection with no items.",
    "has value": "Whether a value is not empty. A List alone is no condition, so ask this.",
    "numeric": "`x is numeric` asks whether a value can be used as a number.",
    "integer": "`x is integer` asks whether a value is a whole number.",
    "fractional": "`x is fractional` asks whether a value is a number that is not whole.",
    "in ${items}": (
        "Whether a value is an item of a List, a key of a Map or part of a Text. The opposite is "
        "`not (x in xs)`."
    ),
    "in values of ${entries}": "Whether a value is among a Map's values.",
    "starts with ${text}": "Whether a Text begins with another.",
    "ends with ${text}": "Whether a Text ends with another.",
    "when ${condition} otherwise ${other}": (
        "Chooses between values: `11 when rank = 'A' otherwise 10`. Separate further choices with"
        " commas."
    ),
    "then ${value}": (
        "Gives the value of a choice that begins with its condition: `when ace then 11 otherwise "
        "10`."
    ),
    "otherwise ${value}": (
        "The value of a choice when none of its conditions is true. Every `when` needs one."
    ),
    "default ${value}": "The value on the left, or this one if that is empty.",
    "where ${condition}": "In a selector, the condition that an item must meet.",
}

_ARITHMETIC = {
    "+ ${other}": (
        "Adds numbers, joins anything to a Text, or adds one item other than a Text to a List."
    ),
    "- ${other}": "Subtracts numbers, or takes items out of a List or keys out of a Map.",
    "* ${other}": "Multiplies numbers, or pairs each item of one List with each of another.",
    "/ ${number}": "Divides, keeping the fraction: `7 / 2` is 3.5.",
    "^ ${power}": "Raises a number to a power.",
    "div ${number}": "Divides and rounds down: `7 div 2` is 3.",
    "mod ${number}": (
        "The remainder after `div`, which suits counting round the table: `-1 mod 4` is 3."
    ),
    "rem ${number}": "The remainder with the sign of the left side: `-1 rem 4` is -1.",
    "| ${other}": "Joins two Lists, or merges two Maps with the right one winning.",
    "& ${other}": "The items that two Lists share, or a Map with only the listed keys.",
    "zip ${other}": "Pairs the items of two Lists by their places, as `[left:, right:]`.",
    "min of ${a} and ${b}": "The least of several numbers.",
    "max of ${a} and ${b}": "The greatest of several numbers.",
    "of ${a} and ${b}": "Leads the numbers after `min` or `max`.",
    "clamp ${number} between ${low} and ${high}": (
        "The number, or the nearer bound if it lies outside them."
    ),
    "abs(${number})": "A number without its sign.",
    "floor(${number})": "Rounds down to a whole number.",
    "ceil(${number})": "Rounds up to a whole number.",
    "truncate(${number})": "Drops a number's fraction, rounding toward 0.",
    "round half ${up} (${number})": (
        "Rounds to the nearest whole number. `up`, `down` or `even` says where a half goes."
    ),
    "sqrt(${number})": "The square root.",
    "cbrt(${number})": "The cube root.",
    "ln(${number})": "The natural logarithm.",
    "exp(${number})": "`e` to this power.",
    "sin(${radians})": "The sine of an angle in radians.",
    "cos(${radians})": "The cosine of an angle in radians.",
    "tan(${radians})": "The tangent of an angle in radians.",
    "asin(${number})": "The angle, in radians, that has this sine.",
    "acos(${number})": "The angle, in radians, that has this cosine.",
    "atan(${number})": "The angle, in radians, that has this tangent.",
    "as ${:Text}": "Converts a value to a type. Put the cast in parentheses before any arithmetic.",
    "parse ${text}": (
        "Turns a printed value back into the value. Text that it cannot read stays as it is, or "
        "with `parse strict` gives `nothing`."
    ),
}

_RANDOMNESS = {
    "random from ${low} to ${high}": (
        "A random number, both ends included. It is whole if the ends are."
    ),
    "random with 7 {\n\t${}\n}": (
        "Runs the statements on a random stream of their own, with this seed, and leaves the "
        "match's untouched."
    ),
    "chance ${50%}": "True that often. `chance 25` and `chance 0.25` both mean 25%.",
    "roll dice ${2d6}": (
        "Rolls dice: `2d6` is two with six sides. The Dice count as their sum in comparisons."
    ),
}

KEYWORDS = {
    "Declarations": _DECLARATIONS,
    "Statements": _STATEMENTS,
    "Values": _VALUES,
    "Conditions": _CONDITIONS,
    "Arithmetic and lists": _ARITHMETIC,
    "Randomness": _RANDOMNESS,
}

TYPES = {
    ":Number": (
        "A number, such as `7` or `0.5`. `'7' as :Number` reads one from a Text, and gives "
        "`nothing` if it cannot."
    ),
    ":Text": "Words in quotes, such as `'Ace'`. Every value can be cast to Text.",
    ":Tag": (
        "A name, such as `#stock`, which is never equal to a Text. `('hand' + player) as :Tag` "
        "makes one."
    ),
    ":Boolean": "`true` or `false`. A cast gives `true` only for what is true as a condition.",
    ":List": (
        "Items in order, such as `[1, 'A']`, counted from 1. A cast lists a Range, Dice or the "
        "letters of a Text."
    ),
    ":List[:select ${n} from ${low} to ${high} => ${result}]": (
        "Builds a List with one result for each number."
    ),
    ":Map": (
        "Values under keys, such as `[rank: 7, suit: 'clubs']`; `[:]` is empty. Read one as "
        "`card.rank`."
    ),
    ":Range": "Numbers from one to another, such as `from 1 to 13`.",
    ":Percentage": "A ratio, such as `25%`. A cast makes 0.5 into `50%`.",
    ":Quantity(s)": "A duration in seconds, such as `2s` or `250ms`.",
    ":Quantity(none)": "A plain number. A cast takes the seconds off a duration.",
    ":Dice": "Rolls, highest first, such as `:Dice[6, 3]`. They count as their sum in comparisons.",
    ":Message": "A message kept as a value, such as `Won(seat: 2)`, to `emit` later.",
    ":Handler": (
        "A message's name and labels, such as `Play(action, player, card)`, which an offer takes "
        "as its `handler`."
    ),
    ":Record": "`x is :Record` is true of a value of any type that `record` declares.",
    ":Nothing": "The type of `nothing`.",
}
