import json
from types import MappingProxyType

import cardwright
from cardwright.room.company import Configure
from cardwright.room.protocol import Refusal
from cardwright.server.hosted import encode
from scripts.generate_messages import typescript
from tests.room.shell import Shell


def test_the_browsers_message_types_are_current():
    for path, text in typescript().items():
        assert path.read_text(encoding="utf-8") == text, "run: python scripts/generate_messages.py"


def test_the_servers_encoder_writes_what_to_json_does():
    shell = Shell(cardwright.load("bridge", deals=1), players=4).play_out()
    odd = Refusal("\ud800", "rejected", "é")
    terms = Configure(2, MappingProxyType({"big": 2**70}), None, False)
    for message in (*shell.inboxes["me"], odd, terms):
        assert json.loads(encode(message)) == message.to_json()
