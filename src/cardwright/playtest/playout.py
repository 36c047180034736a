"""One game, played by bots to its end or to whatever stops it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from cardwright.bots import Bot, Observation, random_bot
from cardwright.engines.cards import sight
from cardwright.engines.cards.match import CardMatch
from cardwright.errors import Refused, RulesError
from cardwright.playtest.entrants import BotError, PythonBot
from cardwright.playtest.failures import Stop
from cardwright.playtest.plan import Plan
from cardwright.table import Choice, Game, Json, Match, Move
from cardwright.table.record import Record


class Playout:
    """Matches are never quiet here: bots need events, and a fault may be in display text."""

    def __init__(self, plan: Plan, game: Game, seed: int) -> None:
        players, self._max_moves = plan.seats, plan.max_moves
        self.game, self.players, self.seed = game, players, seed
        self.match: Match | None = None
        self.stop: Stop | None = None
        self.sides: list[tuple[int, ...]] = [(seat,) for seat in range(players)]
        self.commands: list[tuple[int, Choice]] = []
        self.breadths: Counter[int] = Counter()
        """Decisions, by their number of choices."""
        self.offered: Counter[str] = Counter()
        self.buttons: set[str] = set()
        """Offers like Rules, which are no decisions."""
        self.chosen: Counter[str] = Counter()
        self.rejected: Counter[str] = Counter()
        self.cards: Counter[int] = Counter()
        self.lead_changes = 0
        self.keeps_score = False
        self._leader: tuple[int, ...] | None = None
        try:
            self.match = game.start(players, seed)
        except RulesError as error:
            self.stop = Stop("fault", error.diagnostics[0])
            return
        self.sides = self.match.sides

    def play(self, bots: Sequence[Bot], enough: int | None = None) -> Iterator[None]:
        """Pauses after each decision.

        With `enough`, play ends at the first change of score after that many moves.
        """
        match = self.match
        if match is None:
            return
        rngs = [Random(f"{self.seed}/{seat}") for seat in range(self.players)]
        order, scores = Random(f"{self.seed}/order"), match.scores
        while not match.over and self.stop is None:
            if not (seats := match.to_act):
                self.stop = Stop("stall", after=self._last_action())
                return
            # Always asking the lowest seat first would hand it every race.
            seat = order.choice(seats) if len(seats) > 1 else seats[0]
            self._decide(match, seat, bots[seat], rngs[seat])
            yield
            before, scores = scores, match.scores
            if scores != before:
                self._follow_lead(match)
                if enough is not None and len(self.commands) >= enough:
                    return

    def _decide(self, match: Match, seat: int, bot: Bot, rng: Random) -> None:
        """Ask until the rules accept a move, or reject one in a way that ends the seat's turn."""
        choices = match.choices(seat)
        self.breadths[len(choices)] += 1
        self._note_offers(match, seat)
        refused: list[Move] = []
        while not match.over and seat in match.to_act:
            if len(self.commands) >= self._max_moves:
                self.stop = Stop("unfinished")
                return
            try:
                if bot is random_bot and choices and not refused:
                    # It needs no observation, which costs more than the move.
                    choice = rng.choice(choices)
                elif (observation := Observation(match, seat, refused)).moves:
                    choice = _ask(match, bot, observation, rng)
                else:
                    self.stop = Stop("refusal", after=self._last_action())
                    return
            except RulesError as error:
                self.stop = Stop("advice", error.diagnostics[0])
                return
            if self._attempt(match, seat, choice, bot):
                return
            refused.append(match.describe(seat, choice))

    def _attempt(self, match: Match, seat: int, choice: Choice, bot: Bot) -> bool:
        """False if the rules reject it."""
        self.commands.append((seat, choice))
        try:
            match.play(seat, choice)
        except Refused as refusal:
            if refusal.code != "rejected":
                raise _not_on_offer(bot, choice.action, refusal) from None
            self.rejected[choice.action] += 1
            return False
        except RulesError as error:
            self.stop = Stop("fault", error.diagnostics[0])
        self.chosen[choice.action] += 1
        self.cards.update(choice.cards)
        return True

    def _note_offers(self, match: Match, seat: int) -> None:
        if isinstance(match, CardMatch):
            # The seat's own list would cost it a look at every event so far.
            offers = sight.offered_to(match.referee, seat)
            self.buttons.update(offer.tag.name for offer in offers if sight.is_reusable(offer))
            self.offered.update({offer.tag.name for offer in offers} - self.buttons)
        else:
            self.offered.update({offer.action for offer in match.offers(seat)})

    def _last_action(self) -> str:
        return self.commands[-1][1].action if self.commands else ""

    def _follow_lead(self, match: Match) -> None:
        self.keeps_score |= not match.over
        ahead = self.ahead(match)
        leaders = [side for side in self.sides if side[0] in ahead]
        if len(leaders) == 1:
            self.lead_changes += self._leader not in (None, leaders[0])
            self._leader = leaders[0]

    def ahead(self, match: Match) -> list[int]:
        """The seats with the best score."""
        scores = match.scores
        best = min(scores) if self.game.about.low_wins else max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def credits(self, winners: Sequence[int]) -> list[float]:
        """Each seat's share of the win. Partners each have all of it; rivals who tie divide it."""
        tied = sum(any(seat in winners for seat in side) for side in self.sides)
        return [1 / tied if seat in winners else 0 for seat in range(self.players)]

    def record(self) -> Json:
        if self.match is not None:
            return self.match.record()
        rules = self.game.engine, self.game.name, self.game.source, self.game.options
        return Record(*rules, self.players, self.seed, {}, (), "", files=self.game.files).to_json()


def _ask(match: Match, bot: Bot, observation: Observation, rng: Random) -> Choice:
    move = bot(observation, rng)
    if isinstance(bot, PythonBot) and move in observation.refused:
        raise BotError(
            f"the bot {bot.name} chose {move.action[:80]} again after the rules had rejected it; "
            "it must return one of observation.moves"
        )
    try:
        return match.resolve(observation.seat, move)
    except Refused as refusal:
        raise _not_on_offer(bot, move.action, refusal) from None


def _not_on_offer(bot: Bot, action: str, refusal: Refused) -> BotError:
    who = f"the bot {bot.name}" if isinstance(bot, PythonBot) else "a built-in bot"
    return BotError(f"{who} chose a move ({action[:80]}) that is not on offer: {refusal.reason}")
