"""What the gallery shows of a game. Its picture is a hand that the game itself has dealt."""

from contextlib import suppress
from dataclasses import dataclass

from cardwright.errors import Refused, RulesError
from cardwright.table import About, Game, Match
from cardwright.table.view import Face
from cardwright.table.wording import counted, series

# The first visit to the gallery waits for this many deals of every game.
_SEEDS = range(8)
_MOST_MOVES = 4
_MOST_CARDS = 5
_FEWEST_CARDS = 2
_HONOURS = {"10": 1, "A": 2, "J": 3, "Q": 3, "K": 3}


@dataclass(frozen=True, slots=True)
class Tile:
    name: str
    about: About
    players: str
    faces: tuple[dict[str, str] | None, ...]
    pictures: dict[str, str]


def tile(name: str, game: Game) -> Tile:
    faces = [dict(face) for face in _handsomest_hand(game)]
    backs = [None] * (_FEWEST_CARDS - len(faces))
    shown = {face.get("image") for face in faces}
    pictures = {file: picture for file, picture in game.pictures.items() if file in shown}
    return Tile(name, game.about, player_counts(game.about.players), (*backs, *faces), pictures)


def player_counts(counts: tuple[int, ...]) -> str:
    *fewer, most = sorted(counts)
    if not fewer:
        return counted(most, "player")
    if most - fewer[0] == len(fewer):
        return f"{fewer[0]}–{most} players"
    return f"{series([*fewer, most], 'or')} players"


def _handsomest_hand(game: Game) -> list[Face]:
    named = game.about.name.lower().split()

    def appeal(face: Face) -> int:
        """High cards, and above all those of a suit that the game is named for."""
        return _HONOURS.get(face.get("rank", ""), 0) + 5 * (face.get("suit") in named)

    hands: list[list[Face]] = [[]]
    # Broken rules still get a tile; their table is the place to say what is wrong.
    with suppress(RulesError, Refused, ValueError):
        for seed in _SEEDS:
            hand = sorted(_first_sight(game.start(seed=seed)), key=appeal)
            hands.append(hand[-_MOST_CARDS:])
    return max(hands, key=lambda hand: (sum(map(appeal, hand)), len(hand), _variety(hand)))


def _variety(hand: list[Face]) -> int:
    return len({(look, face.get(look)) for face in hand for look in ("colour", "image")})


def _first_sight(match: Match) -> list[Face]:
    """The first seat's own cards or, failing that, whatever it sees first."""
    for _ in range(_MOST_MOVES):
        zones = match.view(0).zones
        for shown in ([zone for zone in zones if zone.owner == 0], zones):
            if faces := [c.face for zone in shown for c in zone.cards if c.face is not None]:
                return faces
        if not match.to_act or not (choices := match.choices(match.to_act[0])):
            break
        match.play(match.to_act[0], choices[0])
    return []
