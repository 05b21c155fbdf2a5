"""A table on 127.0.0.1, and friends who speak to it as its page does."""

import json
import threading
from contextlib import ExitStack
from hashlib import md5
from itertools import count

from websockets.sync.client import connect

from magicnumbers.hosting import Host
from magicnumbers.hosting.clock import Pace
from magicnumbers.workshop import guiding

#: Bots answer at once, and a feint waits to be answered.
BRISK = Pace(0, 0, 600, 600)
PATIENCE = 60


class Refused(Exception):
    pass


class Closed(Exception):
    pass


def patched(value, path, *change):
    if not path and len(change) == 1:
        return change[0]
    copy = value.copy()
    if not path:
        copy[change[0] : change[0] + change[1]] = change[2]
    elif len(path) == 1 and not change:
        del copy[path[0]]
    else:
        old = value[path[0]] if isinstance(value, list) else value.get(path[0])
        copy[path[0]] = patched(old, path[1:], *change)
    return copy


def socket_to(link):
    return connect(f"ws{link[4:]}line", proxy=None, compression=None, max_queue=None, max_size=None)


class Friend:
    """The token comes from the name, so a second Friend of one name is the first come back."""

    def __init__(self, opened, link, name, **hello):
        self.state, self.story, self.heard = None, [], []
        self._queries = count(1)
        self.socket = opened.enter_context(socket_to(link))
        self.send({"token": md5(name.encode()).hexdigest(), "name": name} | hello)
        self.done = self.hear()["welcome"]
        self.until(lambda: self.state)

    def send(self, message):
        self.socket.send(json.dumps(message))

    def hear(self):
        while "beat" in (message := json.loads(text := self.socket.recv(PATIENCE))):
            self.send({})
        self.heard.append(text)
        if "closed" in message:
            raise Closed(f"{message['closed']}: {message['words']}")
        self.state = message.get("state", self.state)
        for change in message.get("patch", ()):
            self.state = patched(self.state, *change)
        if page := message.get("story"):
            self.story = [*self.story, *[""] * page["from"]][: page["from"]]
            self.story += [line["text"] for line in page["lines"]]
        return message

    def until(self, is_so):
        while not is_so():
            self.hear()

    def _answer(self, kind, number):
        while (message := self.hear()).get(kind) != number:
            pass
        if "refusal" in message:
            raise Refused(message["refusal"])
        return message

    def do(self, action, **body):
        """Waits for the answer, and for all that the table then shows at once."""
        self.done += 1
        self.send({"do": action, "n": self.done, **body})
        remark = self._answer("done", self.done).get("remark")
        self.catch_up()
        return remark

    def ask(self, query, **body):
        self.send({"ask": query, "id": (number := next(self._queries)), **body})
        return self._answer("reply", number)["result"]

    def catch_up(self):
        """Any query is answered after all that was sent before it."""
        try:
            self.ask("nothing")
        except Refused:
            self.heard.pop()
        return self

    @property
    def table(self):
        return self.state["table"]

    @property
    def asked(self):
        return self.table and self.table["asked"]

    @property
    def labels(self):
        return [option["label"] for option in self.asked["options"]]

    def titles(self, pile):
        return [
            self.table["designs"][c["design"]]["title"] for c in self.table["piles"][pile]["cards"]
        ]

    def make(self, label):
        self.until(lambda: self.asked)
        return self.do("move", asked=self.asked["id"], number=self.labels.index(label) + 1)


class Running:
    def __init__(self, deck, guide=guiding, **options):
        options = {"listen": "127.0.0.1", "port": 0, "seed": 1, "pace": BRISK} | options
        self.server = Host(str(deck), guide, **options)
        self.link, self.url = self.server.link, self.server.url
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()
        self._opened = ExitStack()

    def guest(self, name, **hello):
        return Friend(self._opened, self.link, name, **hello)

    def host(self, name="Ann", **hello):
        return Friend(self._opened, self.url, name, **hello)

    def dealt_to(self, *names):
        """Ann is the host, and has the first seat."""
        friends = [self.host(), *map(self.guest, names)]
        friends[0].do("deal")
        return [friend.catch_up() for friend in friends]

    def close(self):
        self._opened.close()
        self.server.stop()
        self.thread.join()
