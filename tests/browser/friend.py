"""A person at a shared table, and a check of all that their browser was told."""

import json
import re

from playwright.sync_api import expect

import cardwright
from cardwright import Choice
from tests.browser.player import EXPOSED_POINT, Player

_PLAYABLE_POINT = f"""() => {{
    const card = document.querySelector('[data-control="card"]:not([aria-pressed])');
    return card && ({EXPOSED_POINT})(card);
}}"""

# Painting grain, shadows and card art in software is most of what several browsers cost.
_PLAINLY = """{
    const plain = new CSSStyleSheet();
    plain.replaceSync(`
        .baize { background: var(--felt-light) !important }
        .card > * { opacity: 0 }
        * { box-shadow: none !important; filter: none !important }
        .dialog, .chat, .notice, .toast { animation: none !important }`);
    document.adoptedStyleSheets.push(plain);
}"""


class Friend(Player):
    def __init__(self, player: Player) -> None:
        super().__init__(player.page)
        self.frames: list[str] = []
        self.notices = self.page.locator(".notices")
        self.remarks = self.page.get_by_role("log", name="Messages")
        self.message = self.page.get_by_label("Message", exact=True)
        self.page.add_init_script(_PLAINLY)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, frame: str) -> None:
        self.frames.append(frame)

    def answers(self, kind: str) -> int:
        """How many of its moves have been answered so."""
        messages = map(json.loads, self.frames)
        return sum(each["type"] == kind and each["id"] is not None for each in messages)

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).click()

    def command(self, name: str) -> None:
        """From the menu, which a phone folds away."""
        self.press("Menu")
        self.press(name)

    def give_name(self, name: str) -> None:
        field = self.page.get_by_role("textbox", name="Your name")
        field.fill(name)
        field.press("Enter")

    def sit_down(self, link: str, name: str) -> None:
        self.page.goto(link)
        self.give_name(name)
        self.press("I’m ready")

    def start(self) -> None:
        expect(self.page.get_by_text("Everyone is ready.")).to_be_visible()
        self.press("Start")

    def choose_three(self) -> None:
        self.wait()
        for _ in range(3):
            assert self.step()

    def play_if_asked(self) -> bool:
        """Unlike `step`, it does not wait for another turn, which only the others can bring."""
        point = self.page.evaluate(_PLAYABLE_POINT)
        if point:
            self.page.mouse.click(*point)
        return bool(point)

    def say(self, text: str) -> None:
        self.message.fill(text)
        self.message.press("Enter")


_FIELDS = {
    "admission": "token",
    "company": "phase games game engine about custom players options timer public level guests you "
    "host onlookers presence undo overdue",
    "chat": "reset remarks",
    "welcome": "game about options sitters yours hints pictures",
    "update": "reset past events view decision can_undo stop",
    "accepted": "id",
    "refusal": "id code reason",
    "ping": "",
}
_SIGNS = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}


def _faces(value):
    """Every card that is named, as data or in a text."""
    if isinstance(value, str):
        yield from ((r, _SIGNS[s]) for r, s in re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", value))
    elif isinstance(value, dict) and {"rank", "suit"} <= value.keys():
        yield value["rank"], value["suit"]
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _faces(part)


class Hindsight:
    """A deal of Hearts, played again from its record by a referee who sees every card."""

    def __init__(self, record) -> None:
        self._seed = str(record["seed"])
        self._match = cardwright.load_source(record["rules"], **record["options"]).start(
            record["players"], int(record["seed"])
        )
        self._moments = [self._match.fork()]
        for command in record["commands"]:
            cards = tuple(command.get("cards", ()))
            self._match.play(command["seat"], Choice(command["action"], cards))
            self._moments.append(self._match.fork())
        self._commands = record["commands"]
        dealt = (card for seat in range(4) for card in self._moments[0].cards(f"hand{seat}"))
        self._face = {card.id: next(_faces(dict(card.properties))) for card in dealt}

    def _known(self, seat, moment):
        """The cards that the seat has held by then, and those that have been played."""
        played = [each["cards"][0] for each in self._commands[:moment] if each["action"] == "play"]
        until = [] if seat is None else self._moments[: moment + 1]
        held = [card.id for match in until for card in match.cards(f"hand{seat}")]
        return {self._face[card] for card in played + held}

    def leaks(self, seat, frames) -> set[str]:
        """The kinds of secret that these frames gave away to that seat, or to a spectator."""
        views = [match.view(seat).to_json() for match in self._moments]
        witnessed = [event.to_json() for event in self._match.events(seat)]
        found, moment = set(), 0
        for frame in frames:
            message = json.loads(frame)
            if message["type"] == "update":
                if message["view"] in views[moment:]:
                    moment = views.index(message["view"], moment)
                else:
                    found.add("state")
                if any(event not in witnessed for event in message["past"] + message["events"]):
                    found.add("state")
            if message.keys() != {"type", *_FIELDS[message["type"]].split()}:
                found.add("state")
            if set(_faces(message)) - self._known(seat, moment):
                found.add("face")
            if self._seed in frame:
                found.add("seed")
        assert moment == len(self._commands), "the frames do not reach the end of the deal"
        return found
