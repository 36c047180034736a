"""A client that knows only the JSON that it is sent. It shares no code with the engine."""

from copy import deepcopy

FLAGS = {
    "AttrTapped": "tapped",
    "AttrAttacking": "attacking",
    "AttrFaceDown": "face_down",
    "AttrDoesntUntap": "doesnt_untap",
}
TEXTS = {"AttrColor": "color", "AttrPT": "pt", "AttrAnnotation": "annotation"}
LINK = ("attach_player_id", "attach_zone", "attach_card_id")


def blank(card_id, name="", provider_id=""):
    return {
        "id": card_id,
        "name": name,
        "provider_id": provider_id,
        "x": 0,
        "y": 0,
        **dict.fromkeys(FLAGS.values(), False),
        **dict.fromkeys(TEXTS.values(), ""),
        "destroy_on_zone_change": False,
        "counter_list": [],
    }


def comparable(snapshot):
    """Without what no event carries: the time, deck lists, and the order of a table's cards."""
    players = [
        {
            **player,
            "deck_list": None,
            "zone_list": [_by_id(zone) for zone in player["zone_list"]],
        }
        for player in snapshot["player_list"]
    ]
    return {**snapshot, "seconds_elapsed": None, "player_list": players}


def _by_id(zone):
    if not zone["with_coords"]:
        return zone
    return {**zone, "card_list": sorted(zone["card_list"], key=lambda card: card["id"])}


def _one(items, **wanted):
    (found,) = (item for item in items if all(item[key] == wanted[key] for key in wanted))
    return found


def _turn(card, face_down):
    card["face_down"] = face_down
    if face_down:
        card["name"] = card["provider_id"] = ""


def _unlink(card):
    for key in LINK:
        card.pop(key, None)


class Client:
    def __init__(self, own_id, sees_hands):
        self.own_id = own_id
        self.sees_hands = sees_hands
        self.state = None

    def apply(self, batch):
        for event in batch["event_list"]:
            getattr(self, event["kind"])(event)

    def player(self, player_id):
        (found,) = (
            p for p in self.state["player_list"] if p["properties"]["player_id"] == player_id
        )
        return found

    def zone(self, player_id, name):
        return _one(self.player(player_id)["zone_list"], name=name)

    def card(self, event, zone_field="zone_name"):
        zone = self.zone(event["player_id"], event[zone_field])
        return _one(zone["card_list"], id=event["card_id"])

    def lists(self, player_id, zone):
        privy = self.sees_hands or player_id == self.own_id
        return zone["type"] == "PublicZone" or (zone["type"] == "PrivateZone" and privy)

    def take(self, player_id, zone_name, card_id):
        zone = self.zone(player_id, zone_name)
        zone["card_count"] -= 1
        if not self.lists(player_id, zone):
            return blank(card_id)
        card = _one(zone["card_list"], id=card_id)
        zone["card_list"].remove(card)
        return card

    def put(self, player_id, zone_name, card, x, y):
        zone = self.zone(player_id, zone_name)
        zone["card_count"] += 1
        if zone["with_coords"]:
            zone["card_list"].append({**card, "x": x, "y": y})
        elif self.lists(player_id, zone):
            assert 0 <= x <= len(zone["card_list"])
            if zone["type"] == "PrivateZone":
                card = blank(card["id"], card["name"], card["provider_id"])
            zone["card_list"].insert(x, {**card, "x": 0, "y": 0})

    def GameStateChanged(self, event):
        self.state = deepcopy(event)

    def Join(self, event):
        lists = {"zone_list": [], "counter_list": [], "arrow_list": []}
        self.state["player_list"].append(
            {"properties": deepcopy(event["player_properties"]), **lists}
        )

    def Leave(self, event):
        self.state["player_list"].remove(self.player(event["player_id"]))

    def PlayerPropertiesChanged(self, event):
        player = self.player(event["player_id"])
        player["properties"].update(event["player_properties"])
        if event["player_properties"].get("conceded"):
            player.update(zone_list=[], counter_list=[])

    def ReverseTurn(self, event):
        self.state["reversed"] = event["reversed"]

    def SetActivePlayer(self, event):
        self.state["active_player_id"] = event["active_player_id"]

    def SetActivePhase(self, event):
        self.state["active_phase"] = event["phase"]

    def CreateCounter(self, event):
        self.player(event["player_id"])["counter_list"].append(dict(event["counter_info"]))

    def SetCounter(self, event):
        counters = self.player(event["player_id"])["counter_list"]
        _one(counters, id=event["counter_id"])["count"] = event["value"]

    def DelCounter(self, event):
        counters = self.player(event["player_id"])["counter_list"]
        counters.remove(_one(counters, id=event["counter_id"]))

    def CreateArrow(self, event):
        self.player(event["player_id"])["arrow_list"].append(event["arrow_info"])

    def DeleteArrow(self, event):
        arrows = self.player(event["player_id"])["arrow_list"]
        arrows.remove(_one(arrows, id=event["arrow_id"]))

    def DrawCards(self, event):
        self.zone(event["player_id"], "deck")["card_count"] -= event["number"]
        hand = self.zone(event["player_id"], "hand")
        hand["card_count"] += event["number"]
        for card in event.get("cards", ()):
            hand["card_list"].append(blank(card["id"], card["name"], card["provider_id"]))

    def ChangeZoneProperties(self, event):
        flags = {key: value for key, value in event.items() if key.startswith("always_")}
        self.zone(event["player_id"], event["zone_name"]).update(flags)

    def FlipCard(self, event):
        card = self.card(event)
        if not event["face_down"]:
            card.update(name=event["card_name"], provider_id=event["card_provider_id"])
        _turn(card, event["face_down"])

    def SetCardAttr(self, event):
        attribute, value = event["attribute"], event["attr_value"]
        if "card_id" in event:
            cards = [self.card(event)]
        else:
            cards = self.zone(event["player_id"], event["zone_name"])["card_list"]
            if attribute == "AttrTapped" and value != "1":
                cards = [card for card in cards if not card["doesnt_untap"]]
        for card in cards:
            if attribute in TEXTS:
                card[TEXTS[attribute]] = value
            else:
                card[FLAGS[attribute]] = value == "1"
                _turn(card, card["face_down"])

    def SetCardCounter(self, event):
        card = self.card(event)
        values = {counter["id"]: counter["value"] for counter in card["counter_list"]}
        values[event["counter_id"]] = event["counter_value"]
        card["counter_list"] = [{"id": k, "value": v} for k, v in sorted(values.items()) if v]

    def AttachCard(self, event):
        card = self.card(event, "start_zone")
        _unlink(card)
        if "target_player_id" in event:
            host = (event["target_player_id"], event["target_zone"], event["target_card_id"])
            card.update(zip(LINK, host, strict=True), x=-1)

    def CreateToken(self, event):
        card = blank(event["card_id"], event.get("card_name"), event.get("card_provider_id"))
        card.update({key: event[key] for key in (*TEXTS.values(), "destroy_on_zone_change")})
        _turn(card, event["face_down"])
        self.put(event["player_id"], event["zone_name"], card, event["x"], event["y"])

    def DestroyCard(self, event):
        self.take(event["player_id"], event["zone_name"], event["card_id"])

    def MoveCard(self, event):
        target = event.get("target_zone", event["start_zone"])
        card = self.take(event["start_player_id"], event["start_zone"], event["card_id"])
        card["id"] = event["new_card_id"]
        if "card_name" in event:
            card.update(name=event["card_name"], provider_id=event["new_card_provider_id"])
        _turn(card, event["face_down"])
        if target != "table":
            _unlink(card)
            card.update(counter_list=[], tapped=False, attacking=False, pt="", doesnt_untap=False)
            card["annotation"] = card["annotation"] if target == "stack" else ""
        elif event["start_zone"] == "table":
            self._follow_host(event)
        self.put(event["target_player_id"], target, card, event["x"], event["y"])

    def _follow_host(self, event):
        was = (event["start_player_id"], "table", event["card_id"])
        now = (event["target_player_id"], "table", event["new_card_id"])
        for player in self.state["player_list"]:
            for zone in player["zone_list"]:
                for card in zone["card_list"]:
                    if tuple(map(card.get, LINK)) == was:
                        card.update(zip(LINK, now, strict=True))

    def _only_for_the_log(self, event):
        pass

    GameSay = RollDie = Shuffle = DumpZone = RevealCards = _only_for_the_log
    GameLogNotice = GameHostChanged = GameClosed = Kicked = _only_for_the_log
