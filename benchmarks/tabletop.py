"""CPU time of the tabletop's heaviest commands: python -m benchmarks.tabletop."""

import gc
import time

import cardwright

SIZES = (2_500, 10_000)


def heavy_commands(session, size):
    """Each command is made once the one before it has run. Player 0 sends them all."""

    def move(start, target, to=0, **place):
        zone = next(zone for zone in session.view(0).player_list[0].zone_list if zone.name == start)
        ids = [card.id for card in zone.card_list] or range(zone.card_count // 2)
        route = {"start_zone": start, "target_player_id": to, "target_zone": target}
        cards = {"card": [{"card_id": card_id} for card_id in ids]}
        return {"type": "MOVE_CARD", "cards_to_move": cards, **route, **place}

    draw = {"type": "DRAW_CARDS", "number": size}
    yield "Choose a deck", {"type": "DECK_SELECT", "deck": f"{size} Ember Fox"}
    yield "Start", {"type": "READY_START", "ready": True}
    yield "Shuffle", {"type": "SHUFFLE"}
    look = {"type": "DUMP_ZONE", "player_id": 0, "zone_name": "deck", "number_cards": -1}
    yield "Look at the deck", look
    yield "Reveal the deck", {"type": "REVEAL_CARDS", "zone_name": "deck"}
    yield "Cut the deck", move("deck", "deck", x=-1)
    yield "Draw all", draw
    yield "Mulligan", {**draw, "type": "MULLIGAN"}
    yield "Hand to table", move("hand", "table", x=-1)
    yield "Spread the table", move("table", "table", x=-2)
    yield "Pile up the table", move("table", "table", x=0)
    tap = {"type": "SET_CARD_ATTR", "zone": "table", "attribute": "AttrTapped", "attr_value": "1"}
    yield "Tap all", tap
    yield "Table to graveyard", move("table", "grave")
    yield "Lend all", move("grave", "table", to=1)
    yield "Kick the borrower", {"type": "KICK_FROM_GAME", "player_id": 1}


def costs(size, meter):
    """What `meter` makes of running each command and writing every player's events."""
    session = cardwright.load("tabletop").start(3, seed=1)
    for player in (1, 2):
        session.apply(player, {"type": "DECK_SELECT", "deck": "Tide Warden"})
        session.apply(player, {"type": "READY_START", "ready": True})

    def run(command):
        assert session.apply(0, command).to_json()["code"] == "RespOk"
        for _, batch in session.take_news():
            batch.to_json()
        session.forget(0)

    return {name: meter(run, command) for name, command in heavy_commands(session, size)}


def milliseconds(run, command):
    gc.collect()
    before = time.process_time()
    run(command)
    return (time.process_time() - before) * 1000


if __name__ == "__main__":
    small, large = (costs(size, milliseconds) for size in SIZES)
    print(f"{'Cards':20}{SIZES[0]:10}{SIZES[1]:10}")
    for name in small:
        print(f"{name:20}{small[name]:7.0f} ms{large[name]:7.0f} ms")
