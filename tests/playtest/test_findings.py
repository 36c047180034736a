import pytest

import cardwright
from cardwright.playtest import Job, Plan, play_batch, run
from tests.playtest.duel import SOURCE, duel, kinds, line_with, playtest


def replayed(report):
    (failure,) = report.to_json()["failures"]
    return failure, cardwright.replay(failure["examples"][0]["record"])


@pytest.mark.parametrize(
    ("options", "plan"),
    [
        ({}, {}),
        ({"ties": True}, {"players": 3}),
        ({"teams": True}, {"players": 4}),
        ({}, {"bots": ["search:6", "random"], "games": 100}),
        ({}, {"vary": "unread", "values": [0, 1]}),
    ],
)
def test_a_fair_game_gives_no_finding(options, plan):
    assert playtest(duel(**options), **plan).findings == []


def test_a_first_seat_advantage_is_found():
    report = playtest(duel(headStart=3))
    assert [finding.title for finding in report.findings] == ["Seat 0 has an advantage"]
    wins = report.evidence.variants[0].seats[0].wins
    # Of 132 pairs of cards, seat 0 wins 87 and ties 9.
    assert wins.low < 91.5 / 132 < wins.high


def test_a_small_sample_says_that_it_cannot_tell():
    report = playtest(duel(headStart=1), games=10, skill_games=4)
    assert report.findings == []
    assert sum(note.title.startswith("Too few games") for note in report.notes) == 2


def test_a_rare_fault_comes_with_a_record_that_ends_in_it():
    report = playtest(duel(faultOn=12), games=600, traced_games=100)
    failure, match = replayed(report)
    assert kinds(report) == ["fault"]
    assert 1 <= failure["games"] <= 15
    assert failure["line"] == match.fault.line == line_with("#nowhere")
    assert report.evidence.finished == 600 - failure["games"]


def test_a_fault_in_display_text_is_found_outside_the_traced_games():
    failure, match = replayed(playtest(duel(misprintOn=7), games=600, traced_games=0))
    assert failure["line"] == match.fault.line == line_with("#tartan")


def test_a_stall_comes_with_a_record_that_ends_in_it():
    report = playtest(duel(stallOn=5), games=600, traced_games=100)
    _, match = replayed(report)
    assert kinds(report) == ["stall"]
    assert (match.over, match.fault, match.to_act) == (False, None, [])


def test_an_endless_game_is_given_up_with_its_record():
    report = playtest(duel(endless=True), games=5, max_moves=20)
    failure, match = replayed(report)
    assert kinds(report) == ["unfinished"]
    assert (failure["games"], len(failure["examples"])) == (5, 3)
    assert len(match.record()["commands"]) == 20


def test_a_bot_tries_another_move_until_all_are_rejected():
    report = playtest(duel(strict=True))
    failure, match = replayed(report)
    assert failure["kind"] == "refusal"
    assert [command["rejected"] for command in match.record()["commands"]] == [True, True]
    assert report.evidence.finished > 80


def test_a_fault_at_the_start_has_a_record_with_its_seed():
    report = playtest(duel(SOURCE.replace("count: 2", "count: 'two'")), games=3)
    record = report.to_json()["failures"][0]["examples"][0]["record"]
    assert kinds(report) == ["fault"]
    with pytest.raises(cardwright.RulesError, match="count"):
        duel(record["rules"]).start(record["players"], record["seed"])


def test_faulty_advice_and_a_faulty_button_are_found():
    source = SOURCE.replace("title: 'Rules'", "title: 7")
    failure, match = replayed(playtest(duel(source), games=2))
    assert (failure["games"], failure["extra"]) == (0, 2)
    assert match.fault.line == line_with("title: 'Rules'")
    advised = duel(SOURCE + "function suggest(player, choices) be [action: #fold]\n")
    assert kinds(playtest(advised, games=2)) == ["advice"]


def test_a_dead_action_is_found_with_its_lines():
    offer = "[action: #bribe, label: 'Bribe', handler: Bribe(action, player)]"
    source = SOURCE + (
        "on BeginTurn(player) {\n"
        "    if :board.cards(zone: hand(player))[:count] > 2 {\n"
        f"        emit Action(spec: {offer})\n"
        "    }\n"
        "}\n"
        "on Bribe(action, player) {\n"
        "    emit Complete(action: action)\n"
        "}\n"
    )
    report, line = playtest(duel(source)), line_with("#bribe", source)
    assert kinds(report) == ["dead_action", "unrun_lines"]
    assert "“bribe” was never offered" in report.findings[0].title
    assert f"lines {line} and {line + 3}–{line + 4}." in report.findings[1].text
    assert playtest(duel(source), games=10).findings == []


def test_a_card_that_is_never_chosen_is_found():
    spare = "table: [[id: #box, label: '', cards: [[rank: 'Joker']]], ["
    report = playtest(duel(SOURCE.replace("table: [[", spare)))
    assert kinds(report) == ["unused_cards"]
    assert report.evidence.cards.never_chosen == ("Joker",)


def test_rivals_divide_a_win_and_partners_do_not():
    ties = playtest(duel(ties=True), players=3, games=60).evidence.variants[0]
    assert sum(seat.wins.mean for seat in ties.seats) == pytest.approx(1)
    assert ties.shared_wins.mean > 0.2
    teams = playtest(duel(teams=True), players=4, games=60).evidence.variants[0]
    assert teams.sides == ((0, 2), (1, 3))
    assert teams.seats[0].wins == teams.seats[2].wins
    assert (teams.even_share, teams.shared_wins.mean) == (0.5, 0)


def test_variants_are_compared_on_the_same_deals():
    report = playtest(duel(), vary="headStart", values=[0, 3])
    compared = {each.measure: each for each in report.evidence.comparisons}
    assert compared["wins of seat 0"].real
    first_card = compared["metric “first card”"]
    assert (first_card.real, first_card.difference.low, first_card.difference.high) == (False, 0, 0)


def test_search_shows_skill_where_choices_matter_and_none_where_they_do_not():
    assert playtest(duel(), games=2, skill_games=60).evidence.skill.better
    luck = playtest(cardwright.load("highest-card", rounds=5), games=20, skill_games=2)
    assert "Pure luck" in [note.title for note in luck.notes]
    assert luck.evidence.variants[0].forced.mean == 1


def test_a_costly_search_shrinks_the_usual_skill_sample(monkeypatch):
    assert playtest(duel(), games=20, skill_games=None).evidence.skill.games == 4
    monkeypatch.setattr("cardwright.playtest.skill_sample._LEAST_EFFORT", 10)
    monkeypatch.setattr("cardwright.playtest.skill_sample._EFFORT_A_GAME", 0)
    assert playtest(duel(), games=20, skill_games=None).evidence.skill.games == 2


def test_lead_changes_are_counted_between_sole_leaders():
    scoring = "".join(
        f"on BeginTurn(player) {{\n if player = {seat} {{ :board.setscore({given}) }}\n}}\n"
        for seat, given in enumerate(
            f"player: {seat}, score: {score}" for seat, score in ((3, 0), (0, 1), (1, 1), (2, 2))
        )
    )
    figures = playtest(duel(SOURCE + scoring), players=4, games=3).evidence.variants[0]
    assert figures.lead_changes.mean == 1
    assert playtest(duel(), games=3).evidence.variants[0].lead_changes is None


def test_each_bot_has_each_seat_equally_often():
    plan = Plan(duel(), games=10, bots=["quick", "random", "random", "random"], skill_games=0)
    assert run(plan).evidence.games == 12
    assert sorted(plan.seating(n).index("quick") for n in range(4)) == [0, 1, 2, 3]
    early = run(plan, out_of_time=lambda: True)
    assert early.evidence.games == 4
    assert "The playtest stopped early" in [note.title for note in early.notes]


def test_a_job_reports_at_any_time():
    job = Job(Plan(duel(), games=50))
    assert job.report().to_json()["games"] == 0
    job.add(play_batch(job.take()))
    assert job.report().to_json()["games"] == 1


def test_mau_is_played_but_not_without_end():
    report = playtest(cardwright.load("mau", rounds=1), games=4, skill_games=1)
    assert report.evidence.finished == 4
    assert report.evidence.variants[0].metrics["turns in a round"].count == 4
    with pytest.raises(ValueError, match="never ends"):
        Plan(cardwright.load("mau", rounds=0))


def test_when_most_games_stop_it_says_so_first_and_blames_nothing_that_they_never_reached():
    rules = SOURCE.replace("if pair($faultOn)", "if not pair($faultOn)")
    report = playtest(duel(rules, faultOn=12), games=200)
    stopped = 200 - report.evidence.finished
    assert 100 < stopped < 200
    assert report.conditions[:2] == ["200 games", f"{stopped} stopped"]
    assert {"dead_action", "unused_cards", "unrun_lines"}.isdisjoint(
        each.kind for each in (*report.findings, *report.notes)
    )


def test_a_difference_between_variants_comes_with_the_figures_that_differ():
    report = playtest(duel(), vary="headStart", values=[0, 12], traced_games=0)
    (wins,) = (each for each in report.evidence.comparisons if each.measure == "wins of seat 0")
    assert wins.means == tuple(each.seats[0].wins.mean for each in report.evidence.variants)
    assert f"went from {wins.means[0]:.1%} to 100.0%" in report.findings[-1].text


def test_a_difference_that_is_clear_alone_but_not_among_many_asks_for_more_games():
    report = playtest(duel(), games=30, vary="headStart", values=[0, 3], traced_games=0)
    (wins,) = (each for each in report.evidence.comparisons if each.measure == "wins of seat 0")
    assert (wins.difference.low > 0, wins.real, wins.verdict) == (True, False, "play more")
    assert any("more games to be sure of wins of seat 0" in note.text for note in report.notes)
