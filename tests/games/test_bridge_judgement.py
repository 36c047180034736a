"""Positions in which a plain rule of thumb makes a foolish call or play."""

import pytest

from tests.games.bridge_positions import after, bid, cases
from tests.games.tricks import advised_cards, play


@cases("""
    1D - 1S - 2C -           | KJ854.J953.85.K3 | 2D
    1D - 1S - 2C -           | KJ854.J95.85.K32 | Pass
    1C 1D 1H - 1S -          | K5.A432.T532.T64 | 1NT
    1D 1NT 2S - 2NT - 3H -   | T.J7.AJ9832.AJ72 | 4D
    2S - - X - 3H -          | 4.A8.AKQ87.AKJT9 | 4D
""")
def test_partner_is_not_left_in_a_four_two_fit(auction, hand, expected):
    assert bid(auction, hand) == expected


@cases("""
    1C 1D 1H 2D    | A2.T8.7.AQJ87632 | 3C
    1D 1H X -      | AJ.92.AKT984.AQ6 | 3D
    4S - -         | AJ.KJT82.AK85.K7 | X
    4S - -         | 7.KJT82.AK85.K72 | Pass
    1C - 1D 1S - - | 95.AK5.KJ432.543 | 2D
    1C - 1D 1S - - | 95.AK5.J8432.543 | Pass
""")
def test_a_good_hand_is_not_shut_out(auction, hand, expected):
    assert bid(auction, hand) == expected


def positions(text):
    """Each is a name; a contract and the hands from declarer's on; the play; the good cards."""
    found = []
    for block in text.strip().split("\n\n"):
        name, deal, *played, expected = (line.strip() for line in block.splitlines())
        contract, *holdings = deal.split()
        found.append(pytest.param(contract, holdings, " ".join(played), expected, id=name))
    return pytest.mark.parametrize(("contract", "holdings", "played", "expected"), found)


def advice(contract, holdings, played):
    match = after(f"{contract} - - -", *holdings)
    play(match, played)
    (card,) = advised_cards(match)
    return card


@positions("""
    throws the loser that dummy cannot ruff
    4H A6.KJ32.6532.K84 KT543.987.QJT4.J J9.AQ65.K9.AQT53 Q872.T4.A87.9762
    QD KD AD 2D 8D 3D 10D 9D JC 3C 2C KC KH 7H 5H 4H JH 8H 6H 10H 3H 9H QH 2S
    AC 6C 4C 3S QC 7C 8C 4S 10C 9C 5D 4D 5C 7D
    6S

    keeps a master rather than a spare small card
    4S AJT765.T.AQJ43.K Q.QJ76.72.QT9632 92.A98542.T986.A K843.K3.K5.J8754
    QH AH 3H 10H 2S 3S AS QS JS 2C 9S KS KH 5S 6H 2H 10S 3C
    6D 4H

    keeps the only card that reaches the other hand's long suit
    3NT KT7.J8.AJT754.K9 942.A97.K98.QJT3 Q.KQ643.Q2.A8654 AJ8653.T52.63.72
    2S QS AS 7S 5S KS 4S 2D JH AH 3H 2H 9S
    4C

    keeps a stopper at no trump
    3NT J8.KJ.KQ.AKQJT92 AT73.Q652.J987.6 Q9652.743.T32.75 K4.AT98.A654.843
    2H 3H AH JH 10H KH 5H 4H 8S 3S QS KS 9H JS 6H 7H 8H
    2C

    plays a winner though the master trump may ruff it
    3H T.AJ98732.J2.Q75 9653.QT4.AT3.J93 Q84.65.K754.AKT6 AKJ72.K.Q986.842
    3S 4S JS 10S AS 2H 5S 8S AH 4H 5H KH 5C 3C KC 2C 6H 2S JH QH
    JC 6C 4C QC 2D 3D KD 6D AC 8C 7C 9C
    10C

    runs a solid suit from the top
    3NT A32.32.2.AKQJ982 KQJT.KQJ.KQJ.765 654.A654.A6543.T 987.T987.T987.43
    KS 4S 7S AS
    AC

    takes winners that there is no way back to
    3NT A32.32.32.AKQJT9 KQJT.A54.AK4.765 654.KQJT9.QJT98. 987.876.765.8432
    KS 4S 7S AS
    AC

    does not give up a trick with a suit wide open
    3NT A63.A54.K4.65432 KQJT.KQJ.QT9.AKQ 42.32.AJ87653.87 9875.T9876.2.JT9
    KS 2S 5S AS
    KD

    ruffs a loser before dummy's trumps are gone
    4H 6.AKQ8732.K75.64 873.4.QJ62.AKT52 AKT94.J9.94.QJ97 QJ52.T65.AT83.83
    QD 4D AD 5D 3D KD 2D 9D
    7D

    wins cheaply when the next hand has shown out
    1NT J4.KQ743.Q94.Q95 QT8752..T752.AT7 AK9.T52.KJ863.K3 63.AJ986.A.J8642
    7S 9S 3S 4S KD AD 4D 2D 8H 3H 7C 10H 3D 2C QD 5D KH 10C 2H AH 6H
    7H
""")
def test_declarer(contract, holdings, played, expected):
    assert advice(contract, holdings, played) in expected.split()


@positions("""
    makes declarer ruff rather than open a new suit
    3H T.AJ98732.J2.Q75 9653.QT4.AT3.J93 Q84.65.K754.AKT6 AKJ72.K.Q986.842
    3S 4S JS 10S AS 2H 5S 8S AH 4H 5H KH 5C 3C KC 2C 6H 2S JH QH
    9S 6S

    wastes no honour in front of dummy's ruff
    4S AQT532.KJ74.Q8.3 94.AT982.J642.J5 J..AKT73.KQT9642 K876.Q653.95.A87
    2D 3D 9D QD 4H
    2H

    takes the master rather than let dummy's last honour win
    4H AQJ.A8763.A8.AQT 9.KT95.KQT973.K8 K75432.QJ2.J2.62 T86.4.654.J97543
    KD 2D 4D AD 3H 5H JH 4H 2H 3C AH 9H 6H
    KH

    unblocks partner's suit
    2NT AJ6.A92.K76.7532 K52.QJT87.432.AT T3.54.AQT98.KQ84 Q9874.K63.J5.J96
    QH 4H 3H AH KD 2D 8D 5D 7D 3D QD JD KC 6C 2C AC JH 5H
    KH

    drops dummy's bare king
    3NT J.A.KQ9732.KQ875 987652.Q6.AT.643 K4.KJT853.J6.JT9 AQT3.9742.854.A2
    6S 4S QS JS
    AS

    leads to partner's winners once declarer has shown out
    3NT K32.K32.5.AQT752 Q8.98765.AKQT2.8 A54.AQJ.874.J964 JT976.T4.J963.K3
    AD 4D 3D 5D KD 7D 6D 2H 2D 8D 9D 2S
    JD

    cashes a thirteenth card
    3NT K52.AKJ.AQ762.AQ T943.98752.T98.K Q76.T63.J4.JT965 AJ8.Q4.K53.87432
    5H 3H QH KH KS 3S 6S AS 4H JH 2H 6H AH 7H 10H 2C QC KC 5C 3C 9H 4D 4C 2S
    8H
""")
def test_a_defender(contract, holdings, played, expected):
    assert advice(contract, holdings, played) in expected.split()
