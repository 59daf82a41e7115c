"""An open page with no browser. It keeps to link.js and outbox.js: a socket, else polling, and one id for a command."""

import json
import threading
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import quote

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.registry.controls import parsed
from tests.registry.pages import OpenPage, comparable
from tests.support.sockets import CSRF, PATIENCE, cookie_of, fetch

TICK = 0.05
_IN_FLIGHT = 2
_LINE_DOWN = (OSError, HTTPException, WebSocketException)


class Line:
    """A socket that carries everything, once and in order."""

    def __init__(self, socket):
        self.socket = socket

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self):
        """None, if nothing has come for a moment."""
        with suppress(TimeoutError):
            return json.loads(self.socket.recv(TICK))


class Page:
    """While it `is_busy` it sends what `moves` gives, as fast as that is answered."""

    def __init__(self, door, seat, moves, line=Line):
        self.door, self.seat, self.line = door, seat, line
        self.path, self._cookie, self._moves = f"/t/{seat.key}", f"{cookie_of(seat)}; csrftoken={CSRF}", moves
        self.sent, self.waiting, self.answers = {}, {}, {}
        self.refusals, self.pushes = [], []
        self.state, self.links = "offline", 0
        self.is_busy = self.is_closed = False
        self.reading = threading.Event()
        self.reading.set()
        self._have, self._due, self._shown = {}, [], 0
        first = self._fetch("GET", self.path)
        self._screen = OpenPage(None, lambda: first.text)
        self._look = self._screen.look.model_dump(mode="json")
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self):
        self.is_closed = True
        self.reading.set()
        self._thread.join(PATIENCE)

    def screen(self):
        """The page as it first came, with every push since."""
        self._screen.pushes = self.pushes[self._shown :]
        self._shown += len(self._screen.pushes)
        self._screen.apply_pushes()
        return comparable(self._screen.document)

    def fresh_screen(self):
        return comparable(parsed(self._fetch("GET", self.path).text))

    def _run(self):
        while not self.is_closed:
            with suppress(*_LINE_DOWN):
                self._by_socket()
            try:
                self._by_polling()
            except _LINE_DOWN:
                self.state = "offline"
                threading.Event().wait(TICK)

    def _by_socket(self):
        address = f"127.0.0.1:{self.door.port}"
        options = {"origin": f"http://{address}", "additional_headers": {"Cookie": self._cookie}, "proxy": None}
        options |= {"max_size": None, "max_queue": 1, "ping_interval": None, "close_timeout": 0}
        with connect(f"ws://{address}{self.path}/socket", open_timeout=PATIENCE, **options) as socket:
            line, self._have, self._due = self.line(socket), {}, list(self.waiting)
            self.state, self.links = "live", self.links + 1
            line.send({"look": self._look})
            while self.reading.wait() and not self.is_closed:
                for envelope in self._outgoing():
                    line.send(envelope)
                # One at a time, or the others' pushes could keep this page from ever sending.
                if message := line.receive():
                    if "content" in message:
                        self.pushes.append(message["content"])
                    if message.get("ack"):
                        line.send({"ack": True})
                    if "answer" in message:
                        self._settle(message)

    def _by_polling(self):
        asked = quote(json.dumps({"look": self._look, "have": self._have}))
        update = json.loads(self._fetch("GET", f"{self.path}/poll?page={asked}").text)
        self.pushes.append(update["content"])
        self.state, self._have, self._due = "polling", update["have"], list(self.waiting)
        for envelope in self._outgoing():
            response = self._fetch("POST", f"{self.path}/command", json.dumps(envelope))
            self._settle(json.loads(response.text) | {"answer": envelope["id"], "status": response.status})
        threading.Event().wait(TICK)

    def _outgoing(self):
        while self.is_busy and len(self.waiting) < _IN_FLIGHT and (move := next(self._moves, None)):
            key = f"move-{len(self.sent)}"
            self.waiting[key] = self.sent[key] = {"id": key, "command": move[0], "args": move[1]}
            self._due.append(key)
        due, self._due = self._due, []
        return [self.waiting[key] for key in due if key in self.waiting]

    def _settle(self, answer):
        key = answer["answer"]
        if answer["status"] == 503:
            self.refusals.append(answer["error"])
            self._due.append(key)
            threading.Event().wait(TICK)
        else:
            self.answers.setdefault(key, []).append(answer)
            self.waiting.pop(key, None)

    def _fetch(self, method, path, body=None):
        return fetch(self.door, method, path, body, {"Cookie": self._cookie, "X-CSRFToken": CSRF})
