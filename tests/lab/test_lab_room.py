from random import Random

import pytest

import cardwright
from cardwright.engines.cards.inspection import MAX_TRACED
from cardwright.lab.protocol import Direct, Inspection, PlayOut, Resume, Trial, Wind
from cardwright.lab.room import LabRoom, Unplayable
from cardwright.room.protocol import Accepted, Hello, Hint, Play, Update, Welcome
from tests.room.sandbox import SOURCE, line_with
from tests.room.shell import Shell, kinds

MAU_MAU = cardwright.load("mau-mau").source


class Author(Shell):
    def __init__(self, rules=SOURCE, seed=1, **trial):
        self.attend(LabRoom(Trial(rules, seed=seed, **trial)))

    @property
    def inspection(self):
        return [each for each in self.inboxes["me"] if isinstance(each, Inspection)][-1]

    @property
    def moves(self):
        moves = []
        for each in self.inboxes["me"]:
            if isinstance(each, Inspection):
                moves[each.unchanged :] = each.moves
        return moves

    def revise(self, rules):
        self.deliver(self.room.revise(rules))
        return self.room.fitted.rerun

    def take_turns(self, turns):
        for _ in range(turns):
            assert Accepted in kinds(self.decide())
            self.run_bots()
        return self


def faces(view):
    return [[card.face for card in zone.cards] for zone in view.zones]


def test_only_the_author_is_let_in():
    author = Author()
    for token in (None, "guess"):
        assert [each.code for each in author.send("guest", Hello(token))] == ["not_your_seat"]
    assert author.send("guest", Wind(0))[0].code == "malformed"
    author.take_turns(1)
    assert len(author.inboxes["guest"]) == 3


def test_an_edit_that_changes_no_move_keeps_them_all():
    author = Author(MAU_MAU).take_turns(3)
    before, moves = author.latest(), author.moves
    rerun = author.revise(MAU_MAU.replace("'Stock'", "'Talon'"))
    assert (rerun.kept, rerun.of, rerun.reason) == (len(moves), len(moves), None)
    after = author.latest()
    assert after.reset and after.decision > before.decision
    assert after.view.zones[0].label == "Talon"
    assert (faces(after.view), author.moves) == (faces(before.view), moves)
    author.take_turns(1)


NO_SECOND_PLAY = SOURCE.replace(
    "on Lay(action, player, card) {",
    """on Lay(action, player, card) {
    if :board.roundnumber() = 2 { emit Reject(action: action, reason: 'Not in round two.') }
    else { emit Played(action: action, player: player, card: card) }
}
on Played(action, player, card) {""",
)


def test_an_edit_stops_at_the_first_illegal_move_and_taking_it_back_restores_the_rest():
    author = Author().take_turns(2)
    moves = author.moves
    rerun = author.revise(NO_SECOND_PLAY)
    assert (rerun.kept, rerun.of, author.moves) == (2, 4, moves[:2])
    assert rerun.reason == (
        f"Move 3 (seat 0: {moves[2].words}) is no longer legal. Not in round two."
    )
    assert (author.revise(SOURCE).kept, author.moves) == (4, moves)


def test_moves_that_an_edit_cut_off_are_gone_once_the_author_plays_on():
    author = Author().take_turns(2)
    author.revise(NO_SECOND_PLAY)
    author.undo()
    assert (author.revise(SOURCE).of, author.moves) == (0, [])


def test_a_fault_in_the_rerun_stops_the_game_at_its_line_and_mending_it_plays_on():
    author = Author().take_turns(1)
    header = "on Lay(action, player, card) {"
    rerun = author.revise(SOURCE.replace(header, f"{header}\n:board.cards(zone: #nowhere)"))
    line = line_with(header) + 1
    assert (rerun.kept, author.latest().stop.line) == (1, line)
    assert f"stops the game at line {line}" in rerun.reason
    assert [each.name for each in author.inspection.trace] == ["Lay"]
    assert (author.revise(SOURCE).kept, author.latest().stop) == (2, None)


@pytest.mark.parametrize("rules", ["on on", SOURCE.replace("$faultWith be 0", "$faultWith be 2")])
def test_rules_that_cannot_start_leave_the_table_as_it_was(rules):
    author = Author().take_turns(1)
    with pytest.raises(Unplayable) as raised:
        author.revise(rules)
    assert (raised.value.diagnosis.about is None) == (rules == "on on")
    assert len(author.take_turns(1).moves) == 4


def test_a_setup_that_the_rules_no_longer_allow_falls_back_and_says_so():
    author = Author(players=3, options={"rounds": 1}, seats=(2,))
    author.run_bots()
    rules = SOURCE.replace("players: [2, 3]", "players: [2]").replace("rounds", "laps")
    rerun = author.revise(rules)
    assert "not for 3 players" in rerun.reason and "no option rounds" in rerun.reason
    inspection = author.inspection
    assert (rerun.kept, inspection.players, inspection.options) == (0, 2, {})
    assert inspection.seats == (0,)


def test_an_option_left_at_its_default_follows_its_constant():
    author = Author(MAU_MAU, options={"handSize": 5})
    author.revise(MAU_MAU.replace("$handSize be 5", "$handSize be 7"))
    assert len(author.inspection.truth.zones[2].cards) == 7


def test_an_inspection_and_its_moves_reopen_the_same_position():
    author = Author(MAU_MAU, seed=None).take_turns(2)
    seen = author.inspection
    again = Author(MAU_MAU, seed=seen.seed, players=seen.players, commands=tuple(author.moves))
    assert again.inspection.truth == seen.truth
    assert again.latest().can_undo


def test_the_inspector_has_every_card_the_rule_state_and_the_offers():
    truth = Author(MAU_MAU).inspection.truth
    match = cardwright.load("mau-mau").start(seed=1)
    for zone in truth.zones:
        assert [(card.id, card.face) for card in zone.cards] == [
            (card.id, card.properties) for card in match.cards(zone.id)
        ]
    assert {entry.key: entry.value for entry in truth.state}["step"] == "#fresh"
    draw = next(offer for offer in truth.offers if offer.action == "draw")
    lines = MAU_MAU.splitlines()
    assert (draw.seat, draw.standing, draw.choices) == (0, "open", 1)
    assert "#draw" in lines[draw.line - 1]
    assert lines[draw.handler_line - 1].startswith("on Draw(")


def test_the_trace_is_a_tree_of_messages_with_their_lines():
    rules = SOURCE.replace("on EndTurn(player) {", "on EndTurn(player) {\nemit Oops(n: [1, #a])")
    author = Author(rules, seats=(0, 1))
    assert [(each.name, each.line) for each in author.inspection.trace[:1]] == [
        ("PrepareGame", None)
    ]
    trace, lines = author.take_turns(1).inspection.trace, rules.splitlines()
    assert [each.name for each in trace if each.depth == 0] == ["Lay", "EndTurn", "BeginTurn"]
    assert sorted(each.order for each in trace) == list(range(1, len(trace) + 1))
    for each in trace:
        assert (each.line is None) == (each.depth == 0)
        assert each.line is None or f"emit {each.name}(" in lines[each.line - 1]
        assert all(lines[line - 1].startswith(f"on {each.name}(") for line in each.handlers)
    lost = [each for each in trace if not each.native and not each.handlers]
    assert [(each.name, each.arguments, each.depth) for each in lost] == [("Oops", "n: [1, #a]", 1)]


def test_a_runaways_trace_is_cut_short():
    author = Author(options={"mischief": True})
    author.play("spin")
    assert len(author.inspection.trace) <= MAX_TRACED < author.inspection.untraced


def test_winding_back_shows_that_moment_and_keeps_the_later_moves_and_the_bots_waiting():
    author = Author(MAU_MAU, players=4, options={"handSize": 7})
    author.send("me", PlayOut())
    author.run_bots()
    moves, match = author.moves, cardwright.load("mau-mau", handSize=7).start(4, seed=1)
    views = [match.view(0)]
    for move in moves:
        match.play(move.seat, cardwright.Choice(move.action, move.cards, move.value))
        views.append(match.view(0))
    assert match.over and len(moves) > 32
    for position in Random(0).sample(range(len(views)), 12):
        author.send("me", Wind(position))
        assert (author.latest().view, author.tasks, author.moves) == (views[position], [], moves)
    earlier = author.send("me", Wind(20))[-1].truth
    assert author.send("me", Wind(21))[-1].before == earlier != author.inspection.truth
    assert author.send("me", Wind(len(views)))[0].code == "malformed"


def test_playing_or_resuming_from_the_past_replaces_what_came_after():
    author = Author().take_turns(3)
    author.send("me", Wind(3))
    author.send("me", Resume())
    assert len(author.moves) == 3
    author.run_bots()
    assert len(author.moves) == 4
    author.send("me", Wind(0))
    author.decide()
    assert len(author.moves) == 1


def test_an_edit_keeps_the_place_that_the_game_is_wound_to():
    author = Author().take_turns(2)
    author.send("me", Wind(1))
    author.revise(SOURCE + "\n// edited")
    assert (author.inspection.position, len(author.moves), author.tasks) == (1, 4, [])


def test_the_author_can_take_any_seat_and_a_bot_takes_the_one_left():
    author = Author(players=3)
    welcome = next(m for m in author.send("me", Direct((2,), False)) if isinstance(m, Welcome))
    assert [sitter.bot for sitter in welcome.sitters] == [True, True, False]
    author.run_bots()
    assert [move.seat for move in author.take_turns(1).moves[:3]] == [0, 1, 2]
    for seats in ((), (3,), (-1,)):
        assert author.send("me", Direct(seats, False))[0].code == "malformed"


def test_face_up_shows_every_card_yet_moves_hints_and_bots_are_the_same():
    plain, open_handed = Author(MAU_MAU), Author(MAU_MAU, face_up=True)
    assert None in faces(plain.latest().view)[0]
    for _ in range(4):
        assert all(None not in zone for zone in faces(open_handed.latest().view))
        for author in (plain, open_handed):
            author.ask_hint()
            author.run_bots()
            hint = [each for each in author.inboxes["me"] if isinstance(each, Hint)][-1]
            play = Play(f"h{hint.decision}", 0, hint.decision, hint.move)
            assert Accepted in kinds(author.send("me", play))
            author.run_bots()
    assert plain.moves == open_handed.moves


def test_turning_the_cards_up_makes_a_move_that_named_the_old_keys_stale():
    author = Author()
    late = author.command()
    author.send("me", Direct((0,), True))
    assert author.send("me", late)[0].code == "stale"


def test_bots_finish_unseen_and_can_be_stopped():
    author = Author(MAU_MAU)
    shown = len(author.updates())
    author.send("me", PlayOut())
    assert author.inspection.playing_out
    assert author.decide()[0].code == "stale"
    task = author.tasks.pop()
    author.deliver(author.room.bot_answered(task, task.run()))
    assert len(author.updates()) == shown
    assert Update in kinds(author.send("me", Resume()))
    author.send("me", Wind(0))
    author.run_bots()
    assert (author.inspection.playing_out, len(author.moves)) == (False, 1)

    author.send("me", PlayOut())
    author.run_bots()
    assert author.latest().view.over and author.latest().reset
    assert (len(author.updates()), author.inspection.playing_out) == (shown + 3, False)
