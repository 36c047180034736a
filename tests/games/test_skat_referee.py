"""Random deals of Skat against a referee written apart from the rules file."""

import random
from dataclasses import dataclass

import cardwright
from cardwright import Choice
from tests.games.skat import (
    ANNOUNCEMENTS,
    BASES,
    DECK,
    JACKS,
    LADDER,
    POINTS,
    RANKS,
    act,
    names,
    report,
    turn,
    win_auction,
)


@dataclass
class Contract:
    game: str
    bid: int
    hand: bool
    announced: int

    @property
    def null(self):
        return self.game.startswith("null")

    @property
    def null_value(self):
        return {"null": (23, 35), "nullOuvert": (46, 59)}[self.game][self.hand]

    @property
    def trumps(self):
        if self.null:
            return []
        if self.game == "grand":
            return JACKS
        return JACKS + [rank + self.game[0].upper() for rank in self.ranks]

    @property
    def ranks(self):
        return RANKS[::-1] if self.null else ["A", "10", "K", "Q", "9", "8", "7"]

    def suit_of(self, card):
        """Every card that follows this one, from the top."""
        return self.trumps if card in self.trumps else [rank + card[-1] for rank in self.ranks]

    def legal(self, cards, trick):
        return (trick and cards & set(self.suit_of(trick[0]))) or cards

    def winning_card(self, trick):
        return next(card for card in self.trumps + self.suit_of(trick[0]) if card in trick)

    def settle(self, cards, points, tricks):
        """The declarer's score, and a word for how it came about."""
        if self.null:
            return (-2 * self.null_value, "lost") if tricks else (self.null_value, "won")
        held = [trump in cards for trump in self.trumps]
        matadors = [*held, not held[0]].index(not held[0])
        made = 2 if tricks == 10 else 1 if points >= 90 else 0
        suffered = 2 if tricks == 0 else 1 if points <= 30 else 0
        promised = min(self.announced, 2)
        base = BASES[self.game]
        value = base * (matadors + 1 + self.hand + max(made, suffered, promised) + self.announced)
        if value < self.bid:
            return -2 * next(n for n in range(value, 300, base) if n >= self.bid), "overbid"
        if points <= 60 or made < promised:
            return -2 * value, "lost"
        return value, "won"


def points_of(cards):
    return sum(POINTS.get(card[:-1], 0) for card in cards)


def choose_contract(rng):
    game = rng.choice([*BASES, "null", "nullOuvert"])
    contract = Contract(game, rng.choice(LADDER[:20] + [18] * 20), rng.random() < 0.6, 0)
    if contract.null:
        contract.bid = min(contract.bid, contract.null_value)
    elif contract.hand:
        contract.announced = rng.randrange(4)
    return contract


def suited_hand(contract, rng):
    """Random hands nearly always lose, so the declarer's is tilted toward the game by degrees."""
    noise = rng.choice([1, 4, 8, 30, 1000])

    def weakness(card):
        if contract.null:
            return RANKS.index(card[:-1])
        if card in contract.trumps:
            return contract.trumps.index(card) / 4
        return 2 + contract.suit_of(card).index(card)

    return sorted(DECK, key=lambda card: weakness(card) + noise * rng.random())[:10]


def referee_deal(game, seed):
    rng = random.Random(seed)
    contract, declarer = choose_contract(rng), seed % 3
    match = game.start(seed=seed, deal={f"hand{declarer}": suited_hand(contract, rng)})
    hands = [set(names(match, f"hand{seat}")) for seat in range(3)]
    skat = names(match, "skat")
    twelve = hands[declarer] | set(skat)

    win_auction(match, declarer, contract.bid)
    if contract.hand:
        announcement = "" if contract.null else ANNOUNCEMENTS[contract.announced]
        act(match, f"playHand {contract.game} {announcement}")
    else:
        skat = rng.sample(sorted(twelve), 2)
        hands[declarer] = twelve - set(skat)
        act(match, f"takeSkat {skat[0]} {skat[1]} {contract.game}")

    leader, taken = 0, []
    while hands[leader] and not (contract.null and taken):
        trick = []
        for seat in [(leader + n) % 3 for n in range(3)]:
            legal = contract.legal(hands[seat], trick)
            assert turn(match) == (seat, legal), seed
            trick.append(rng.choice(sorted(legal)))
            hands[seat].remove(trick[-1])
            act(match, trick[-1])
        leader = (leader + trick.index(contract.winning_card(trick))) % 3
        match.play(leader, Choice("collect"))
        if leader == declarer:
            taken += trick

    points = points_of(taken + skat)
    score, how = contract.settle(twelve, points, len(taken) // 3)
    assert match.over, seed
    assert report(match)[-1] == f"Score: {score:+}", seed
    assert match.scores == [score if seat == declarer else 0 for seat in range(3)], seed
    assert match.winners == [seat for seat in range(3) if (seat == declarer) == (score > 0)], seed
    return contract, how, points


def test_random_deals_agree_with_an_independent_referee():
    game = cardwright.load("skat")
    deals = [referee_deal(game, seed) for seed in range(400)]

    kinds = {(contract.game, contract.hand, how) for contract, how, _ in deals}
    for kind in [*BASES, "null", "nullOuvert"]:
        assert {(kind, hand, how) for hand in (True, False) for how in ("won", "lost")} <= kinds
    assert {(hand, how) for _, hand, how in kinds} >= {(True, "overbid"), (False, "overbid")}
    announced = {(contract.announced, how) for contract, how, _ in deals}
    assert announced >= {(level, how) for level in range(4) for how in ("won", "lost")}
