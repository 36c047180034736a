"""What a page does with the browser's shell, without the browser."""

import json

from cardwright.browser.shell import Shell


class Page:
    def __init__(self, rules, files=None):
        self.shell, self.source = Shell(), json.dumps({"rules": rules, "files": files or {}})
        self.save, self.heard = {"log": [], "digest": ""}, []

    def work(self, body=b"", **job):
        """The job's outcome, once the bots have done all that follows from it."""
        first = outcome = json.loads(self.shell.work(json.dumps(job), body))
        while True:
            self.heard += [frame and json.loads(frame) for _, frame in outcome["frames"]]
            if saving := outcome["saving"]:
                log = self.save["log"] + saving["entries"]
                self.save = {"log": log, "digest": saving["digest"]}
            if outcome["thinking"] is None:
                return first
            thought = {"kind": "think", "room": outcome["thinking"]}
            outcome = json.loads(self.shell.work(json.dumps(thought)))

    def ask(self, method, address, body=b""):
        is_json = isinstance(body, dict)
        data = json.dumps(body).encode() if is_json else body
        job = {"method": method, "address": address, "json": is_json, "source": self.source}
        outcome = self.work(data, kind="request", **job)
        return outcome["status"], outcome["answer"] and json.loads(outcome["answer"])

    def sit(self, room, token, save=None):
        """Why the save cannot be taken up, if it cannot."""
        self.room = room
        brought = {"save": save, "source": self.source} if save else {}
        self.save = save or self.save
        return self.say({"type": "hello", "token": token}, **brought)["unrestored"]

    def say(self, message, **brought):
        return self.work(kind="say", room=self.room, line=0, text=json.dumps(message), **brought)

    def last(self, kind):
        return next(each for each in reversed(self.heard) if each and each["type"] == kind)

    def follow_hint(self):
        asked = {"seat": 0, "decision": self.last("update")["decision"]}
        self.say({"type": "ask_hint", **asked})
        move = self.last("hint")["move"]
        self.say({"type": "play", "id": str(len(self.heard)), **asked, "move": move})
