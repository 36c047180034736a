import pytest

import cardwright
from cardwright.engines.tabletop import read_command
from cardwright.engines.tabletop.commands import DrawCardsCommand
from cardwright.engines.tabletop.replies import Reply
from tests.engines.tabletop.scene import (
    BAD_DATA,
    CONTEXT,
    DENIED,
    FLOOD,
    INVALID,
    NOT_FOUND,
    NOT_STARTED,
    OK,
)

IN_ORDER = """KICK_FROM_GAME LEAVE_GAME GAME_SAY SHUFFLE MULLIGAN ROLL_DIE DRAW_CARDS UNDO_DRAW
    FLIP_CARD ATTACH_CARD CREATE_TOKEN CREATE_ARROW DELETE_ARROW SET_CARD_ATTR SET_CARD_COUNTER
    INC_CARD_COUNTER READY_START CONCEDE INC_COUNTER CREATE_COUNTER SET_COUNTER DEL_COUNTER
    NEXT_TURN SET_ACTIVE_PHASE DUMP_ZONE REVEAL_CARDS MOVE_CARD SET_SIDEBOARD_PLAN DECK_SELECT
    SET_SIDEBOARD_LOCK CHANGE_ZONE_PROPERTIES UNCONCEDE JUDGE REVERSE_TURN"""


def test_commands_have_cockatrices_numbers_and_read_back_from_their_json():
    numbers = [number for number in range(1000, 1035) if number != 1025]
    for number, name in zip(numbers, IN_ORDER.split(), strict=True):
        command = read_command({"type": number})
        assert command.type == name
        assert read_command(command.to_json()) == read_command(command) == command


def test_responses_have_cockatrices_numbers():
    codes = (OK, INVALID, BAD_DATA, NOT_FOUND, DENIED, NOT_STARTED, CONTEXT, FLOOD)
    assert [Reply(code).number for code in codes] == [1, 4, 5, 6, 8, 9, 11, 18]


def test_an_absent_field_is_not_its_default():
    assert "player_id" not in read_command({"type": "REVEAL_CARDS"}).to_json()
    assert "player_id" not in read_command({"type": "REVEAL_CARDS", "player_id": None}).to_json()
    assert read_command({"type": "REVEAL_CARDS", "player_id": -1}).to_json()["player_id"] == -1


def test_text_is_cut_at_255_bytes_between_characters():
    command = read_command({"type": "CREATE_TOKEN", "card_name": "a" * 300, "pt": "🂡" * 64})
    assert (command.card_name, command.pt) == ("a" * 255, "🂡" * 63)


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        ([], INVALID, "an object with a type"),
        ({}, INVALID, "no type"),
        ({"type": 1025}, INVALID, "unknown command 1025"),
        ({"type": ["SHUFFLE"]}, INVALID, "unknown command"),
        ({"type": 10**5000}, INVALID, "unknown command"),
        ({"type": "draw_card"}, INVALID, "did you mean DRAW_CARDS?"),
        ({"type": 1006, "numbr": 1}, BAD_DATA, "unknown field numbr; did you mean number?"),
        (
            {"type": 1006, "number": -1},
            BAD_DATA,
            "number must be a whole number from 0 to 4294967295",
        ),
        ({"type": 1006, "number": 2**32}, BAD_DATA, "number must be"),
        ({"type": 1006, "number": True}, BAD_DATA, "number must be"),
        ({"type": 1006, "number": "7"}, BAD_DATA, "number must be"),
        ({"type": 1018, "delta": 2**31}, BAD_DATA, "from -2147483648 to 2147483647"),
        ({"type": 1016, "ready": 1}, BAD_DATA, "ready must be true or false"),
        ({"type": 1002, "message": "\ud800"}, BAD_DATA, "message must be valid Unicode"),
        ({"type": 1010, "target_mode": 2}, BAD_DATA, "ATTACH_TO (0), TRANSFORM_INTO (1)"),
        ({"type": 1026, "card_id": 3}, BAD_DATA, "card_id must be a list"),
        ({"type": 1026, "card_id": [0] * 20_001}, BAD_DATA, "at most 20,000"),
        ({"type": 1027, "cards_to_move": [1]}, BAD_DATA, "cards_to_move must be an object"),
        (
            {"type": 1027, "cards_to_move": {"card": [{"pt": 1}]}},
            BAD_DATA,
            "cards_to_move.card[0].pt must",
        ),
        (DrawCardsCommand(-1), BAD_DATA, "number must be"),
    ],
)
def test_a_command_that_cannot_be_read_says_why(data, code, words):
    reply = cardwright.load("tabletop").start(1).apply(0, data)
    assert reply.code == code and words in reply.message
