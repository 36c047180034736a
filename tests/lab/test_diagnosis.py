# One case a line reads best in these tables.
# ruff: noqa: E501
import pytest

import cardwright
from cardwright import catalog
from cardwright.engines.cards import game
from cardwright.lab.diagnosis import diagnose
from tests.engines.cards import sketch
from tests.engines.cards.test_cases import CASES as GAMES
from tests.ges.language import CASES as PROGRAMS

CLEAN = sketch.source()
CARDS, TOP = ":board.cards(zone: #open)", ":board.top(zone: #open)"
ONLY_RULES = {
    "turn": f"if false {{ {sketch.OFFER}]) }}",
    "zones": "], actions: [[action: #rules, label: '', area: #table, consumable: #never, handler: Rules(action)]",
    "more": "on Rules(action) { emit Complete(action: action) }",
}


def underlined(source, thorough=False):
    """Each finding as its severity, the text under it and its message."""
    lines = source.removeprefix("\ufeff").splitlines()
    return [
        (f.severity, lines[f.line - 1][f.column - 1 : f.column - 1 + f.length], f.message)
        for f in diagnose(source, thorough=thorough).findings
    ]


def assert_one(source, severity, text, words, thorough=False):
    (found,) = underlined(source, thorough)
    assert found[:2] == (severity, text)
    assert words in found[2]


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


@pytest.mark.parametrize(
    ("statement", "text", "words"),
    [
        ("if player == 1 {}", "==", "single `=`"),
        ("if player === 1 {}", "===", "single `=`"),
        ("if player => 1 {}", "=>", "`>=`"),
        ("if player not in [1] {}", "not", "`not (x in y)`"),
        ("if player = 1:\nemit Pause()", ":", "goes in `{ }`"),
        ("if player = 1 then emit Pause()", "then", "no `then`"),
        ("if true {\n} elif false {\n} else {\n}", "elif", "`else if`"),
        ("let x = 1", "=", "`let x be …`"),
        ("var x = 1", "var", "`let name be 1`"),
        ("let Total be 1", "Total", "lowercase"),
        ("player += 1", "+", "never changes"),
        ("player++", "+", "never changes"),
        ("player be 2", "be", "never changes"),
        ("let x be 1; let x be 2", "x", "keeps its value"),
        ("return player", "return", "no `return`"),
        ("break", "break", "no `break`"),
        ("while true {}", "while", "loop with `for`"),
        ("for (let i = 0; i < 3; i++) {}", "(", "`for n from 1 to 5"),
        ("for i in range(3) {}", "range", "`from 1 to n`"),
        ("let round be 1", "round", "such as myRound"),
        ("for max in [1] {}", "max", "reserved word"),
        ("let a be [to: 2]", "to", "reserved word"),
        ("let a be [1][:count e where e > 1]", "e", "reserved word"),
        ("let a be 1 + round", "round", "reserved word"),
        ("let a be length + 1", "length", "reserved word"),
        ("# don't do this", "# don't do this", "starts with `//`"),
        ("#note to self", "#note", "starts with `//`"),
        ("/* it's\nlong */", "/* it's", "no block comments"),
        ("let a be True", "True", "`true`"),
        ("let a be None", "None", "`nothing`"),
        ("let a be null", "null", "`nothing`"),
        ("if player is null {}", "null", "`is nothing`"),
        ("let a be #Hearts", "#Hearts", "like #hearts"),
        ("emit Log(“Hi there”)", "“Hi there”", "curly quote"),
        ("emit Log('Hi’)\nemit Log('there')", "’", "curly quote"),
        ("emit Log('Hi)\nemit Log('there')", "'Hi)", "no closing quote"),
        ("emit Log('don't')", "'don'", "'it''s'"),
        ("emit Log(f'{player}')", "f", "joined with `+`"),
        ("let a be {rank: 1}", "{", "square brackets"),
        ("let a be ['rank': 1]", "'rank'", "no quotes"),
        ("let a be 1 if true else 2", "if", "`a when condition otherwise b`"),
        ("let a be true ? 1 : 2", "?", "`a when condition otherwise b`"),
        ("let a be deck()[1:3]", ":", "`xs[:take first 2]`"),
        ("let a be deck()[:max]", "]", "`xs[:max x => x]`"),
        ("let a be deck()[:any]", "]", "`xs[:any x where condition]`"),
        ("let a be deck()[:join ', ']", ":join", "`xs[:reduce text, x => text + ', ' + x]`"),
        ("let a be deck()[:length]", ":length", "`xs[:count]`"),
        ("let a be deck()[:filter c => c.red]", "=>", "`xs[:filter x where condition]`"),
        ("let a be deck()[:take first player]", "player", "in digits"),
        ("let a be len(deck())", "len", "`xs[:count]`"),
        ("deck().push(1)", "push", "`xs | [x]`"),
        ("board.top(zone: #open)", "board", "`:board.top(…)`"),
        ("top(zone: #open)", "top", "did you mean :board.top(zone)?"),
        (":board.playerCount()", ":board.playerCount", "did you mean :board.playercount()?"),
        (":board.top(#open)", ":board.top", "write `:board.top(zone: #open)`"),
        (":board.draw(destination: #box, source: #open)", ":board.draw", "(source: #open, destination: #box)`"),
        ("hand(seat: player)", "hand", "write `hand(player)`"),
        ("emit pause()", "pause", "`emit Pause(…)`"),
    ],
)  # fmt: skip
def test_a_slip_in_a_handler_is_one_error_that_says_what_to_write(statement, text, words):
    assert_one(sketch.source(go=statement), "error", text, words)


@pytest.mark.parametrize(
    ("declaration", "text", "words"),
    [
        ("def twice(x):\n    return 2 * x", "def", "`function name(parameter) be`"),
        ("function twice(x) {\n    return 2 * x\n}", "{", "`function name(parameter) be`"),
        ("function twice(x) be return x", "return", "no `return`"),
        ("function twice(x) be\n    let y be 2", "let", "one expression"),
        ("function f(x) be x\nfunction g() be f(1)", "f", "write `f(x: 1)`"),
        ("function max(x) be x", "max", "reserved word"),
        ("function move(to) be 1", "to", "reserved word"),
        ("handSize = 5", "handSize", "`constant $name be 1`"),
        ("constant $handSize = 5", "=", "as `be`"),
        ("emit Pause()", "emit", "inside a handler"),
        ("function f() be [handler: Go]", "Go", "`Go(action, player)`"),
    ],
)  # fmt: skip
def test_a_slip_between_handlers_is_one_error_too(declaration, text, words):
    assert_one(sketch.source(more=declaration), "error", text, words)


@pytest.mark.parametrize(
    ("statement", "text", "words"),
    [
        ("if player = nothing {}", "=", "write `is nothing`"),
        ("if nothing <> player {}", "<>", "write `is not nothing`"),
        ("let a be ['A'] + 'K'", "+", "`xs | ['K']`"),
        ("let a be deck(); let b be a + 'K'", "+", "`a | ['K']`"),
        (f"let a be {CARDS} + ('K' + player)", "+", "one long Text"),
        ("let a be ids(#open)[:shuffle] + 'K'", "+", "one long Text"),
        (f"let a be {CARDS} + {CARDS}", "+", "`xs | x`"),
        (f"let card be {TOP}; let a be {CARDS} - card", "-", "`xs - [card]`"),
        ("player = player + 1", "=", "only compares"),
        ("let a be deck(); a[:shuffle]", ":shuffle", "result is lost"),
        ("EndGame()", "EndGame", "`emit EndGame(…)`"),
        ("let a be deck(); let n be a.length", "length", "`a[:count]`"),
        ("let n be :board.state(key: #pile).length", "length", "[:count]`"),
        ("let a be deck()[0]", "0", "the first is `xs[1]`"),
        ("let a be deck()[-1]", "-", "the last is `xs[:last]`"),
        (f"if {CARDS} {{}}", ":board.cards", "`has value`"),
        ("if not player in [1] {}", "not", "`not (…)`"),
        ("if not player is nothing {}", "not", "`not (…)`"),
        ("if 0 < player < 3 {}", "<", "do not chain"),
        (f"if {TOP}.properties.rank = 'J' or 'Q' {{}}", "'Q'", "`x in [a, b]`"),
        ("if hand(player) = 'hand0' {}", "=", "a Tag never equals Text"),
        (f"for card in {CARDS} {{ let a be card.rank }}", "rank", "`card.properties.rank`"),
        (f"let a be {CARDS}[:filter c where true :max c => c.rank]", "rank", "`c.properties.rank`"),
        (f":board.move(card: {TOP}, source: #open, destination: #box)", ":board.top", ".id`"),
        (f":board.reveal(cards: {CARDS})", ":board.cards", "[:select each => each.id]"),
        (":board.top(zone: 'open')", "'open'", "write #open"),
        (":board.top(zone: #stok)", "#stok", "did you mean #stock?"),
        (":board.setvisibility(zone: #box, visibility: #pubic)", "#pubic", "did you mean #public?"),
        (":board.setstate(key: #score, value: 1); :board.state(key: #scroe)", "#scroe", "#score?"),
        ("emit Notice(player)", "player", "`player as :Text`"),
        ("emit TableBadge('Hi', color: #grey)", "#grey", "did you mean #gray?"),
        ("emit Complete(action)", "Complete", "write `Complete(action: action)`"),
        ("emit Complete(action: #go)", "#go", "`action: action`"),
        ("emit Compete(action: action)", "Compete", "did you mean Complete(action)?"),
        ("emit Shuffle(deep: true)", "Shuffle", "add a handler `on Shuffle(deep)`"),
        ("emit ActionGroup(spec: [group: #g, action: []])", "action", "did you mean actions?"),
        ("emit ActionGroup(spec: [group: #g, actions: [[now: true]]])", "now", "an alternative has no"),
    ],
)  # fmt: skip
def test_valid_rules_that_mislead_get_one_warning_and_still_compile(statement, text, words):
    source = sketch.source(go=statement)
    assert_one(source, "warning", text, words)
    game.CardGame(source, "slip", "<rules>", {})


@pytest.mark.parametrize(
    ("old", "new", "text", "words"),
    [
        ("on BeginTurn", "on BeginTrun", "BeginTrun", "did you mean `on BeginTurn(player)`?"),
        ("on EndTurn", "on Tidy() {}\non EndTurn", "Tidy", "nothing sends Tidy()"),
        ("on EndTurn(player) {}", "on EndTurn(player) { emit Tdy() }\non Tidy() {}", "Tdy", "Tidy()?"),
        ("on Go(action, player)", "on Go(action)", "Go", "needs `on Go(action, player)`"),
        ("emit Complete(action: action)", "", "Go", "never answers"),
        ("finishTurn", "finishturn", "finishturn", "did you mean finishTurn?"),
        ("label: 'Go', ", "", "[", "needs one of the fields label, button"),
        ("action: #go", "action: 'go'", "'go'", "write #go"),
        ("area: player", "source: #open", "Go", "must be Go(action, player, card)"),
        ("area: player", "source: #open, pick: 2", "Go", "must be Go(action, player, cards)"),
        ("area: player", "area: player, values: [1]", "Go", "must be Go(action, player, value)"),
        ("area: player", "moves: []", "Go", "must be Go(action, player, cards, destination)"),
        ("handler: Go(action, player)", "handler: Go(action)", "Go", "must be Go(action, player)"),
        ("finishTurn: true", "consumable: #manul", "#manul", "did you mean #manual?"),
        ("[table:", "[tabel:", "tabel", "did you mean table?"),
        ("[table:", "[playerLayout: #round, table:", "#round", "#aroundTable, #bottom"),
        ("label: 'Open'", "lable: 'Open'", "lable", "did you mean label?"),
        ("visibility: #top", "visibility: #secret", "#secret", "#hidden, #owner, #top, #public"),
        ("layout: #spread", "layout: #spred", "#spred", "did you mean #spread?"),
        ("layout: #spread", "position: #n", "#n", "#left, #center, #right"),
        ("on EndTurn", "function about() be [player: [2]]\non EndTurn", "player", "players?"),
        ("on EndTurn", "function abuot() be [players: [2]]\non EndTurn", "abuot", "about()?"),
        ("on EndTurn", "constant $goal be 1\nfunction about() be [options: [[key: #gaol]]]\non EndTurn", "#gaol", "$goal?"),
        ("on EndTurn", "predicate red(c) be true\nfunction f(c) be not c is red\non EndTurn", "not", "`not (…)`"),
        ("on EndTurn", "function sugest(player, choices) be 1\non EndTurn", "sugest", "suggest(player,choices)?"),
    ],
)  # fmt: skip
def test_a_slip_in_a_whole_game_is_one_warning(old, new, text, words):
    assert_one(changed(old, new), "warning", text, words)


def test_a_spec_is_followed_through_names_functions_choices_and_merges():
    turn = (
        "let base be offer(); emit Action(spec: base | ([wyh: ''] when player = 0 otherwise [:]))"
    )
    more = "function offer() be [action: #go, lable: 'Go', area: 0, handler: Go(action, player)]"
    assert [text for _, text, _ in underlined(sketch.source(turn=turn, more=more))] == [
        "wyh",
        "lable",
    ]


def test_an_offers_handler_is_told_that_its_card_is_an_id():
    source = sketch.source(go="let a be card.rank").replace("area: player", "source: #open")
    source = source.replace("Go(action, player)", "Go(action, player, card)")
    assert_one(source, "warning", "rank", "`:board.card(id: card).properties.rank`")


@pytest.mark.parametrize(
    "parts",
    [
        {"go": "let a be 'Hand: ' + deck(); let rows be [[1]] + [2]; let b be deck() + 1"},
        {"go": "let a be [`length`: 1]; let b be :board.state(key: #k).length"},
        {"go": "if (not player) in [true] or (0 < player) < 3 or player is not 1 = 2 {}"},
        {"go": "if not (player in [1]) or player ∉ [1] = 1 {}; if let a be deck() {}"},
        {"go": "if player = $any {}", "more": "constant $any be nothing"},
        {"go": ":board.top(zone: #hand1)", "zones": sketch.ZONES + ", [id: #hand9, label: '']"},
        {"go": "let h be Tidy(n); emit h(n: 1)", "more": "on Tidy(n) {}"},
        {"go": "emit parse ':Message(Tidy())'", "more": "on Tidy() {}"},
        {"go": "emit Tidy(n: 1)", "more": "on Tidy as m {}\non initialization {}"},
        {"go": "emit Anything()", "more": "on undeliverable as m {}"},
        {"go": "emit Log(5)", "more": "on Log(_ n) {}"},
        {"go": "let own be [lable: 1, layout: #mine, cards: deck()]"},
        {"more": "function amount() be 1\npredicate mayFold(player) be true"},
        {"more": "function about() be 'The rules, as a text'"},
        {"turn": sketch.OFFER + ", cards: nothing, consumable: 2])"},
        {"turn": "emit Action(spec: [action: #go, handler: Go(action, player)] | [label: '', area: 0])"},
    ],
)  # fmt: skip
def test_unusual_but_sound_rules_raise_no_alarm(parts):
    assert underlined(sketch.source(**parts)) == []


def test_the_bundled_games_and_the_starter_have_no_findings():
    games = map(cardwright.load, catalog.bundled())
    assert [found for game in games for found in diagnose(game.source, game.files).findings] == []
    assert underlined(catalog.starter()) == []


def warned(cases, *expected):
    findings = ((case["id"], f) for case in cases for f in diagnose(case["source"]).findings)
    return {name for name, found in findings if found.code not in expected}


def test_of_the_conformance_cases_only_those_that_show_a_trap_are_warned_of_one():
    # They are fragments: they leave out hooks, and a program's output is what nobody handles.
    assert warned(GAMES, "lint.missingHandler") == {
        "zones/unknown-field-faults", "actions/unanswered-request-faults",
        "display/notices-in-order", "display/badges",
    }  # fmt: skip
    valid = [case for case in PROGRAMS if "error" not in case]
    traffic = ("missingHandler", "unhandledMessage", "unsentMessage", "wrongLabels")
    assert warned(valid, *(f"lint.{code}" for code in traffic)) == {
        "nothing/comparisons-propagate", "logic/precedence", "logic/truth-view",
        "logic/equality-across-kinds", "choice/value-first", "text/index-and-count",
        "list/index-is-one-based", "list/add-inserts-one-item", "list/subtract",
    }  # fmt: skip


def test_errors_of_every_phase_come_first_and_warnings_stand_beside_them():
    source = sketch.source(go="emit Compete(action: lost); :board.tip(zone: $gone)")
    assert [found[:2] for found in underlined(source)] == [
        ("error", "lost"), ("error", ":board.tip"), ("error", "$gone"), ("warning", "Compete"),
    ]  # fmt: skip


def test_recursive_or_endlessly_chained_rules_are_still_examined():
    chain = "\n".join(f"let a{n + 1} be a{n} | []" for n in range(2_000))
    go = f"let a0 be loop()\n{chain}\nemit Action(spec: a2000); if a2000 {{}}"
    source = sketch.source(go=go, more="function loop() be loop() | loop()")
    assert [found.code for found in diagnose(source).findings] == ["compile.cyclicCallGraph"]


def test_there_are_at_most_a_hundred_warnings():
    assert len(diagnose(sketch.source(go="emit Nobody()\n" * 500)).findings) == 100


def test_an_underline_counts_code_points_whatever_the_line_endings():
    source = "\ufeff" + sketch.source(go="\tlet a be '🂡' + missing").replace("\n", "\r\n")
    assert_one(source, "error", "missing", "no variable")


def test_the_quick_check_runs_nothing():
    source = sketch.source(prepare="deal(#open, 99)", more="function about() be [players: [0]]")
    diagnosis = diagnose(source)
    assert (diagnosis.findings, diagnosis.about) == ((), None)
    assert_one(source, "error", "about", "from 1 to 9", thorough=True)


def test_the_thorough_check_describes_the_game():
    diagnosis = diagnose(sketch.source(more="function about() be [players: [3]]"), thorough=True)
    assert (diagnosis.findings, diagnosis.about.players) == ((), (3,))


@pytest.mark.parametrize(
    ("parts", "severity", "text", "words"),
    [
        ({"prepare": "for p in players { deal(hand(p), 4) }"}, "error", ":board.take", "(with 4 players)"),
        ({"more": "function suggest(player, choices) be [action: #dance]"}, "error", "suggest", "#dance"),
        (ONLY_RULES, "warning", "BeginTurn", "stalls"),
        ({"turn": sketch.OFFER + ", finishturn: true])"}, "error", "finishturn", "finishTurn?"),
        ({"zones": "[id: #stock, label: '', layout: #pil]"}, "error", "#pil", "#pile?"),
    ],
)  # fmt: skip
def test_the_thorough_check_tells_once_what_a_start_brings_out(parts, severity, text, words):
    assert_one(sketch.source(**parts), severity, text, words, thorough=True)
