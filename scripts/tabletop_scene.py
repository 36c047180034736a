"""A tabletop in mid-game, with the sample decks, for `scripts.screenshots`."""

from playwright.sync_api import Page, expect

# Commands go down the page's own socket, which is far quicker than setting a table by mouse.
_LINE = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
        window.command = (command) => new Promise((resolve) => {
            const id = crypto.randomUUID();
            this.addEventListener("message", ({ data }) => {
                const message = JSON.parse(data);
                if (message.id === id) resolve(message.replies[0]);
            });
            send.call(this, JSON.stringify({ type: "commands", id, commands: [command] }));
        });
        send.call(this, frame);
    };
}"""

# Rows from the creatures' to the lands'. A tuple is one pile.
_BOARDS = {
    "Fox Fire": [
        ["Orla, Den Mother", "Ember Fox", "Ember Fox", "Kilnback Boar", "Cairnwing Drake"],
        ["Thornmail", "Flint Hatchet", "Flint Hatchet"],
        [
            ("Ashen Ridge",) * 3,
            ("Ashen Ridge",) * 2,
            ("Fernlight Glade",) * 3,
            "Fernlight Glade",
            ("Smouldering Copse",) * 2,
            "Smouldering Copse",
        ],
    ],
    "Tide Watch": [
        [
            "Tide Warden",
            "Glass Heron",
            "Harbour Sentry",
            "Ysolde of the Ninth Wave",
            "Lamplighter Hare",
            "Slumbering Leviathan",
        ],
        ["Driftwood Aegis", "Oath of Stillness", "Driftwood Aegis"],
        [
            ("Moonlit Shoal",) * 3,
            ("Moonlit Shoal",) * 2,
            ("Barley Downs",) * 3,
            "Barley Downs",
            ("Beacon Harbour",) * 2,
        ],
    ],
}
_DEAD = {"Fox Fire": "Call the Litter", "Tide Watch": "Undertow"}
_NAMES = ["Ann", "Bo", "Cy", "Dee"]
_RED = {"r": 240, "g": 68, "b": 56, "a": 255}
_ATTACKERS = 5


class Sitter:
    def __init__(self, page: Page, player: int) -> None:
        self.page, self.player = page, player
        self.deck = list(_BOARDS)[player % 2]
        page.add_init_script(_LINE)

    def do(self, kind: str, **fields) -> dict:
        reply = self.page.evaluate("command => window.command(command)", {"type": kind, **fields})
        assert reply["code"] == "RespOk", reply
        return reply

    def cards(self, zone: str) -> list[dict]:
        reply = self.do("DUMP_ZONE", player_id=self.player, zone_name=zone, number_cards=-1)
        return reply["zone_info"]["card_list"]

    def row(self, y: int) -> list[int]:
        cards = sorted(self.cards("table"), key=lambda card: card["x"])
        return [card["id"] for card in cards if card["y"] == y]

    def fetch(self, name: str, zone: str, x: int = -1, y: int = 0) -> None:
        place = next(card["id"] for card in self.cards("deck") if card["name"] == name)
        moved = {"start_zone": "deck", "cards_to_move": {"card": [{"card_id": place}]}}
        self.do("MOVE_CARD", **moved, target_player_id=self.player, target_zone=zone, x=x, y=y)

    def mark(self, cards: list[int], attribute: str, value: str = "1") -> None:
        for card in cards:
            self.do(
                "SET_CARD_ATTR", zone="table", card_id=card, attribute=attribute, attr_value=value
            )

    def lay_out(self) -> None:
        for y, row in enumerate(_BOARDS[self.deck]):
            for at, pile in enumerate(row):
                for name in pile if isinstance(pile, tuple) else [pile]:
                    self.fetch(name, "table", 3 * at, y)
        self.fetch(_DEAD[self.deck], "grave")
        self.do("SHUFFLE")
        self.do("DRAW_CARDS", number=6 - self.player)
        self.do("INC_COUNTER", counter_id=0, delta=-3 - 4 * self.player)
        creatures = self.row(0)
        host = {"target_zone": "table", "target_card_id": creatures[3]}
        worn = {"start_zone": "table", "card_id": self.row(1)[-1]}
        self.do("ATTACH_CARD", **worn, target_player_id=self.player, **host)
        counted = {"zone": "table", "card_id": creatures[0], "counter_value": 2}
        self.do("SET_CARD_COUNTER", **counted, counter_id=2 + self.player)

    def attack(self, other: "Sitter") -> None:
        self.do("SET_ACTIVE_PHASE", phase=_ATTACKERS)
        creatures = self.row(0)
        self.mark(creatures[2:4] + self.row(2)[:5], "AttrTapped")
        self.do("INC_COUNTER", counter_id=4, delta=2)
        self.fetch("Cinder Volley", "stack")
        start = {"start_player_id": self.player, "start_zone": "table", "arrow_color": _RED}
        target = {"target_zone": "table", "target_card_id": other.row(0)[2]}
        start |= {"target_player_id": other.player}
        self.do("CREATE_ARROW", **start, start_card_id=creatures[3], **target)
        self.do("GAME_SAY", message="Blocks?")


def set_table(site: str, pages: list[Page]) -> list[Sitter]:
    """Seats a player at each page, with some twenty cards in play apiece."""
    sitters = [Sitter(page, player) for player, page in enumerate(pages)]
    host = pages[0]
    host.goto(f"{site}/tabletop")
    host.get_by_role("radio", name=str(len(pages))).check()
    for sitter, name in zip(sitters, _NAMES, strict=False):
        page = sitter.page
        if page is not host:
            page.goto(host.url)
        page.get_by_role("textbox", name="Your name").fill(name)
        page.get_by_role("textbox", name="Your name").press("Enter")
        page.get_by_role("button", name=sitter.deck).click()
        page.get_by_role("button", name="I’m ready").click()
    for sitter in sitters:
        expect(sitter.page.locator(".tt")).to_be_visible(timeout=20_000)
        sitter.lay_out()
    sitters[0].attack(sitters[1 % len(sitters)])
    return sitters
