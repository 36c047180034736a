import cardwright
from cardwright.playtest.probes import trace
from tests.playtest.duel import SOURCE, duel, line_with, playtest


def never_run(source, **options):
    coverage = playtest(duel(source, **options), games=20).evidence.coverage
    return coverage, {part.first: part for part in coverage.never_run}


def test_lines_behind_an_option_say_so_and_run_with_it():
    line = line_with("emit Reject")
    assert never_run(SOURCE)[1][line].depends_on == ("$strict", "a move that is rejected")
    assert line not in never_run(SOURCE, strict=True)[1]


def test_a_function_inherits_the_option_of_its_only_caller():
    source = SOURCE.replace("'Even cards only.'", "why()") + "function why() be 'No.'\n"
    assert "$strict" in never_run(source)[1][line_with("'No.'", source)].depends_on


def test_an_option_is_followed_through_the_state_and_past_an_and():
    source = SOURCE + (
        "predicate late() be :board.roundnumber() > 1\n"
        "on EndTurn(player) {\n"
        "    if $endless and late() {\n"
        "        :board.setstate(key: #stage, value: #overtime)\n"
        "    }\n"
        "    if :board.state(key: #stage) = #overtime {\n"
        "        emit Log('Overtime')\n"
        "    }\n"
        "}\n"
    )
    parts = never_run(source)[1]
    for text in ("predicate late", "'Overtime'"):
        assert parts[line_with(text, source)].depends_on == ("$endless",)


def test_advice_is_not_measured_but_an_uncalled_function_is_dead():
    source = SOURCE + (
        "function spare() be 1\n"
        "function first(_ choices) be choices[1]\n"
        "function suggest(player, choices) be first(choices)\n"
    )
    coverage, parts = never_run(source)
    spare = line_with("spare()", source)
    assert (max(parts), parts[spare].lines, parts[spare].depends_on) == (spare, (spare,), ())
    assert coverage.advice_lines == 3


def test_a_button_and_a_remembered_function_count_as_run_every_time():
    for _ in range(2):
        parts = never_run(SOURCE)[1]
        assert not {line_with("on Explain"), line_with("function deck")} & parts.keys()


def test_a_traced_game_follows_the_real_one_to_its_end():
    game = cardwright.load("hearts", deals=1)
    match, commands, visited, opening = game.start(4, 1), [], set(), set()
    while not match.over:
        commands.append((match.to_act[0], match.choices(match.to_act[0])[0]))
        match.play(*commands[-1])
    assert trace(game, 4, 1, commands, visited) is None
    trace(game, 4, 1, commands[:-1], opening)
    assert opening - visited == set() != visited - opening
