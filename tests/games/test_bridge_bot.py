"""The system and the card play that the rules page promises. A hand is written ♠.♥.♦.♣."""

from random import Random

import pytest

from tests.games.bridge_positions import GAME, after, bid, cases
from tests.games.oracle.bridge import call, legal_calls, steered
from tests.games.tricks import advised, advised_cards, play


@cases("""
          | KJ4.Q73.K852.Q94 | Pass
          | AKJ74.K73.Q85.94 | 1S
          | AKJ7.K873.Q85.94 | 1D
          | AKJ7.K87.Q85.942 | 1C
          | A7.K87.KQ85.J942 | 1D
          | AQ7.KJ7.KQ85.J94 | 1NT
          | AQ7.AKJ.KQ85.J94 | 2NT
          | AKQJ74.AK3.AQ5.4 | 2C
          | 74.KQJ873.852.94 | 2H
    - - - | 74.KQJ873.852.94 | Pass
          | 7.85.KQJ8732.942 | 3D
""")
def test_openings(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1S -  | 874.9732.Q85.J42 | Pass
    1S -  | K74.Q732.Q85.942 | 2S
    1S -  | K74.A732.KJ5.942 | 3S
    1S -  | KQ74.A73.KQ5.942 | 4S
    1S -  | 74.K732.Q85.K942 | 1NT
    1S -  | 74.K7.AQJ85.K942 | 2D
    1C -  | KJ74.Q732.Q85.94 | 1H
    1C -  | KJ742.Q8732.Q8.9 | 1S
    1D -  | KJ7.Q73.K85.Q942 | 2NT
    1D -  | KJ7.AQ3.K85.Q942 | 3NT
    1D 1S | 74.KQ73.K85.J942 | X
    2H -  | AK74.K73.AQ5.K42 | 4H
    2C -  | 874.9732.985.942 | 2D
""")
def test_responses(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1NT -                 | KJ74.Q73.K852.94 | 2C
    1NT -                 | J8742.973.852.94 | 2S
    1NT -                 | KJ7.Q73.Q852.942 | 2NT
    1NT -                 | KJ7.Q73.AJ52.942 | 3NT
    1NT -                 | KJ742.A73.K52.94 | 3S
    1NT -                 | KJ7.AQ3.AJ52.K42 | 6NT
    1NT - 2C -            | AQ74.KJ7.KQ8.J94 | 2S
    1NT - 2C -            | AQ7.KJ7.KQ85.J94 | 2D
    1NT - 2C X            | AQ7.KJ7.KQ85.J94 | 2D
    1NT - 2C - 2S -       | KJ74.A73.K852.94 | 4S
    1NT - 2C - 2H -       | KJ74.A73.K852.94 | 3NT
    1NT - 2C - 2H - 3H -  | AQ7.KJ73.KQ8.Q94 | 4H
    1NT - 2C 2D           | AQ74.KJ7.KQ8.J94 | 2S
    1NT - 2C 2D           | AQ7.KJ7.KQ85.J94 | Pass
    1NT - 2S -            | AQ7.KJ7.KQ85.Q94 | Pass
    1NT - 3S -            | AQ7.KJ7.KQ85.J94 | 4S
    1NT - 3S -            | AQ.KJ7.KQ85.J942 | 3NT
    2NT - 3C -            | AQ7.AKJ4.KQ8.J94 | 3H
    2C - 2D - 2NT -       | 874.K73.Q852.942 | 3NT
    1NT - 2C - 2H - 3NT - | AQ74.KJ73.KQ8.J9 | 4S
""")
def test_no_trump_auctions_and_stayman(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1D - 1S -  | K874.A7.KQ852.94 | 2S
    1D - 1S -  | KQ74.A7.AKJ52.94 | 3S
    1D - 1S -  | K87.A73.KQ85.J94 | 1NT
    1D - 1S -  | K87.AQ3.AKJ5.Q94 | 2NT
    1D - 1S -  | 87.A7.KQJ852.Q94 | 2D
    1D - 1S -  | 8.A73.KQ852.KJ94 | 2C
    1D - 1S -  | 8.AKJ3.AKQ85.J94 | 2H
    1D - 1H -  | KQ74.A7.K852.J94 | 1S
    1S - 2D -  | AQ874.K73.85.K94 | 2NT
    1S - 2H -  | AQ874.K73.85.K94 | 3H
    1S - 1NT - | AQ874.K73.85.K94 | Pass
    1H - 3D -  | A93.A9875..QJT63 | 3NT
    2C - 2D -  | AKQ7.AK3.KQ5.Q94 | 2NT
""")
def test_openers_rebids(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1H - 1S - 2C -       | KJ74.73.Q8542.Q4 | 2H
    1S - 1NT - 2C -      | 4.KJ8732.Q852.94 | 2H
    1S - 1NT - 2C - 2H - | AQ874.73.K5.KJ94 | Pass
    1H - 2C - 2H - 3D -  | K74.AQJ873.85.K4 | 3NT
    1C - 1S - 1NT -      | KJ8742.73.Q85.94 | 2S
    1C - 1S - 1NT -      | KJ74.A73.K852.94 | 2NT
    1C - 1S - 2S -       | KJ74.A73.AQ52.94 | 4S
    1S - 2S -            | AQ874.K73.85.K94 | Pass
    1S - 2S -            | AKQ74.K73.85.AJ4 | 3S
    1S - 3S -            | AQ874.K73.85.K94 | Pass
    1S - 3S -            | AQ874.K73.Q5.A94 | 4S
    1S - 2S - 3S -       | K74.Q732.J85.942 | Pass
    1S - 2S - 3S -       | K74.A732.Q85.942 | 4S
    1NT - 2NT -          | AQ7.KJ7.KQ85.942 | Pass
    1NT - 2NT -          | AQ7.KJ7.KQ85.Q94 | 3NT
""")
def test_responders_rebids_and_invitations(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1D          | KQJ74.K73.852.94 | 1S
    1S          | 74.KQJ73.852.K94 | Pass
    1S          | 74.KQJ73.A52.K94 | 2H
    1D          | AQ7.KJ7.KQ85.J94 | 1NT
    1D          | KQJ874.73.852.94 | 2S
    1D          | KQ74.AJ73.8.K942 | X
    1D X -      | 874.9732.985.942 | 1H
    1D X -      | KQ74.A73.985.942 | 2S
    1D X -      | KQ742.A73.98.A42 | 4S
    1D X 2D     | 874.9732.985.942 | Pass
    1D 1S -     | K74.A732.Q85.942 | 2S
    1S 2H 2S 3H | AQ8742.73.K5.K94 | 3S
    2H 2NT -    | 65.7.Q863.AK8543 | 3NT
    1NT X -     | 874.Q732.K85.942 | Pass
""")
def test_overcalls_and_takeout_doubles(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1S - 3S - 4NT -            | K74.A732.KJ5.942 | 5D
    1S - 3S - 4NT - 5D - 5NT - | K74.A732.KJ5.942 | 6H
    1S - 3S - 4NT - 5D - 5S -  | K74.A732.KJ5.942 | Pass
    1S - 3S - 4NT - 5D -       | AKQJ8.KQ4.AQ3.K3 | 6S
    1NT - 4NT -                | AQ7.KJ7.KQ85.942 | Pass
    1NT - 4NT -                | AQ7.KJ7.KQ85.Q94 | 6NT
""")
def test_slams(auction, hand, expected):
    assert bid(auction, hand) == expected


def test_a_tenth_trump_turns_an_invitation_into_game():
    assert bid("1C 1S -", "AKJ9.K8432.842.9") == "3S"
    assert bid("1C 1S -", "AKJ98.K8432.84.9") == "4S"


def test_a_weak_hand_answers_a_double_in_the_doublers_suit_rather_than_a_three_card_one():
    assert bid("1S 2H - 3H X -", "T543.T43.T82.A43") == "3S"


def test_two_bots_stay_within_reach_of_their_cards_whatever_the_opponents_call():
    for seed in range(60):
        match, rng = GAME.start(seed=seed, quiet=True), Random(seed)
        while not match.over and match.choices(match.to_act[0])[0].action == "call":
            seat = match.current
            if seat % 2:
                call(match, steered(legal_calls(match), rng.randint(1, 25), rng))
                continue
            name = match.suggest(seat).value
            assert name[0] not in "567" or points(match) >= 20
            call(match, name)


def points(match):
    ranks = [card.properties["rank"] for seat in (0, 2) for card in match.cards(f"hand{seat}")]
    return sum(" JQKA".index(rank) for rank in ranks if rank in ("J", "Q", "K", "A"))


def test_the_advice_is_the_same_however_the_hidden_cards_are_imagined():
    for seed in range(3):
        match = GAME.start(seed=seed)
        while not match.over:
            (advice,) = {advised(match, seed=imagined) for imagined in range(3)}
            match.play(match.to_act[0], advice)


def test_the_bot_has_a_legal_call_and_card_after_any_calls_at_all():
    for seed in range(20):
        match, rng = GAME.start(seed=seed, quiet=True), Random(seed)
        while not match.over:
            seat = match.to_act[0]
            choices, advice = match.choices(seat), match.suggest(seat)
            assert advice in choices
            match.play(seat, advice if rng.random() < 0.5 else rng.choice(choices[:6]))


@cases("""
    1NT - 3NT - - -     | K8742.J73.Q5.942 | 4S
    1NT - 3NT - - -     | QJT42.J73.Q5.942 | QS
    1NT - 3NT - - -     | KJT42.J73.Q5.942 | JS
    1S - 4S - - -       | 742.KQJ3.J85.942 | KH
    1S - 4S - - -       | 742.AK73.J85.942 | AH
    1S - 4S - - -       | 742.J8732.5.Q942 | 5D
    1S - 4S - - -       | Q4.A873.A852.974 | 4C
    1S - 2S 3D 4S - - - | 742.QJT3.85.Q942 | 8D
""")
def test_opening_leads(auction, hand, expected):
    assert advised_cards(after(auction, "", hand)) == {expected}


# North declares, and East leads.
SPADE_GAME = ("AKQJ4.A73.K52.84", "82.QJT4.J97.KJ93", "T973.K62.A83.AQ5", "65.985.QT64.T762")
NO_TRUMP = ("A74.K32.KQJT4.A8", "QJT82.J94.97.J93", "K63.AQ6.83.Q7542", "95.T875.A652.KT6")
RUFFING = ("AKQJ4.A873.852.8", "82.KQJ4.KQJ.KJ93", "T97.2.A743.A7542", "653.T965.T96.QT6")
DEFENCE = ("AQJ74.A73.K5.Q84", "82.QJ4.J9732.KJ9", "T93.K862.864.A53", "K65.T95.AQT.T762")


@pytest.mark.parametrize(
    ("contract", "deal", "played", "expected"),
    [
        pytest.param("4S", SPADE_GAME, "QH 2H 5H AH", "AS 4S", id="declarer draws trumps"),
        pytest.param("4S", SPADE_GAME, "QH 2H 5H AH 4C 3C", "QC", id="declarer finesses"),
        pytest.param("4S", SPADE_GAME, "QH 2H 5H AH 4C KC", "AC", id="declarer wins a king"),
        pytest.param("3NT", NO_TRUMP, "QS 3S 5S AS", "KD", id="declarer sets up a long suit"),
        pytest.param("4S", RUFFING, "KH 2H 5H AH", "3H", id="declarer ruffs before drawing"),
        pytest.param("4S", RUFFING, "KD AD 6D 2D 2H 5H AH 4H 3H JH", "7S", id="dummy ruffs low"),
        pytest.param("4S", RUFFING, "KH 2H 5H", "AH", id="last hand wins"),
        pytest.param("4S", DEFENCE, "3D 4D", "AD", id="third hand plays high"),
        pytest.param("4S", DEFENCE, "QH 2H 5H AH 4C", "9C", id="second hand plays low"),
        pytest.param("4S", DEFENCE, "QH 2H 5H AH QC", "KC", id="an honour is covered"),
    ],
)
def test_card_play(contract, deal, played, expected):
    match = after(f"{contract} - - -", *deal)
    play(match, played)
    assert advised_cards(match) <= set(expected.split())


def test_a_defender_neither_ruffs_nor_overtakes_partners_winner():
    deal = ("AKQJ4.873.K52.84", "82.AKQJ42.J97.K9", "T97.T965.A83.AQ5", "653..QT64.JT7632")
    match = after("4S - - -", *deal)
    play(match, "AH 5H")
    assert advised_cards(match) == {"2C"}

    deal = ("AKQJ4.873.K52.84", "82.KQJ2.J97.KJ93", "T97.T95.A83.AQ52", "653.A64.QT64.T76")
    match = after("4S - - -", *deal)
    play(match, "KH 5H")
    assert advised_cards(match) == {"4H"}


def test_the_bot_reads_the_longest_auction_that_there_can_be():
    match = GAME.start(seed=1, quiet=True)
    bids = (f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT"))
    longest = " ".join(f"{name} - - X - - XX - -" for name in bids)
    for name in f"- - - {longest} -".split():
        call(match, name.replace("-", "Pass"))
    assert match.suggest(match.to_act[0]).action == "play"
