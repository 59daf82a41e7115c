"""Seats that play without pause through nginx, and do as a page or a script must when something fails."""

import json
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import connect

from tables.live.consumers import GONE
from tests.registry.controls import parsed
from tests.registry.pages import OpenPage, comparable
from tests.support.sockets import cookie_of
from tests.support.waiting import until

_PAUSE = 0.05


class Sender:
    """Each command puts its own id into the log. It is sent again, with that id, until it is answered."""

    def __init__(self, seat, name, command, argument):
        self.seat, self.name, self._command, self._argument = seat, name, command, argument
        self.answered, self.refusals = [], []
        self.is_playing, self.is_waiting, self.has_left = True, False, threading.Event()

    def _next(self):
        self.is_waiting = True
        mark = f"<{self.name} {len(self.answered)}>"
        return {"id": mark, "command": self._command, "args": {self._argument: mark}}

    def _take(self, envelope, status, answer):
        if status == 200:
            self.answered.append(envelope["id"])
            self.is_waiting = False
        else:
            self.refusals.append((status, answer["error"]))


class Script(Sender):
    def run(self, nginx):
        while not self.has_left.wait(_PAUSE):
            if self.is_playing or self.is_waiting:
                envelope = self._next()
                self._take(envelope, *nginx.call("POST", "/api/commands", envelope, self.seat.headers))


class Browser(Sender):
    def __init__(self, seat, *arguments):
        super().__init__(seat, *arguments)
        self._path, self._cookie = f"/t/{seat.key}", {"Cookie": cookie_of(seat)}
        self.connections, self._lock = 0, threading.Lock()

    def run(self, nginx):
        self.page = OpenPage(None, lambda: nginx.fetch("GET", self._path, headers=self._cookie).text)
        address = f"{nginx.url.replace('https', 'wss')}{self._path}/socket"
        while not self.has_left.wait(_PAUSE):
            options = {"ssl": nginx.tls, "origin": nginx.url, "additional_headers": self._cookie, "open_timeout": 60}
            try:
                with connect(address, sock=nginx.connect(), **options) as socket:
                    self.connections += 1
                    self.hang_up = socket.close
                    self._play(socket)
            except ConnectionClosed as closed:
                assert not closed.rcvd or closed.rcvd.code != GONE, "A fault must not sign anyone out."  # noqa: PT017
            except InvalidHandshake:
                pass

    def _play(self, socket):
        socket.send(json.dumps({"look": self.page.look.model_dump()}))
        sent, due = None, 0
        while not self.has_left.is_set():
            if sent is None and (self.is_playing or self.is_waiting) and time.monotonic() > due:
                socket.send(json.dumps(sent := self._next()))
            with suppress(TimeoutError):
                message = json.loads(socket.recv(_PAUSE))
                if "content" in message:
                    with self._lock:
                        self.page.pushes.append(message["content"])
                if message.get("ack"):
                    socket.send('{"ack": true}')
                if "answer" in message:
                    self._take(sent, message["status"], message)
                    sent, due = None, time.monotonic() + _PAUSE

    def is_as_a_fresh_page(self):
        with self._lock:
            self.page.apply_pushes()
            return comparable(self.page.document) == comparable(parsed(self.page.fetch()))


class Load:
    def __init__(self, qm):
        self.browsers = [Browser(qm, "QM", "name_scene", "title")]
        self.browsers += [Browser(qm.join(name), name, "say", "text") for name in ("Ana", "Bo", "Cy")]
        self.senders = [*self.browsers, Script(qm.join("Bot"), "Bot", "say", "text")]
        self._runs = []

    @contextmanager
    def playing(self, nginx):
        # The sockets' client reads and writes from two threads, and over TLS 1.3 about one handshake in 100 hangs.
        nginx.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        with ThreadPoolExecutor(len(self.senders)) as pool:
            try:
                # One after another, so that nginx gives each to the process with fewer.
                for sender in self.senders:
                    self._runs.append(pool.submit(sender.run, nginx))
                    self.until(lambda each=sender: each.answered)
                yield self
            finally:
                for sender in self.senders:
                    sender.has_left.set()

    def until(self, is_so):
        """Raises what any sender has raised."""
        until(lambda: any(run.result() for run in self._runs if run.done()) or is_so())

    def goes_on(self):
        """Waits until everyone has had several more commands answered."""
        before = {sender: len(sender.answered) for sender in self.senders}
        self.until(lambda: all(len(sender.answered) >= count + 5 for sender, count in before.items()))

    def settle(self):
        for sender in self.senders:
            sender.is_playing = False
        time.sleep(2 * _PAUSE)
        self.until(lambda: not any(sender.is_waiting for sender in self.senders))

    @property
    def refusals(self):
        return {refusal for sender in self.senders for refusal in sender.refusals}
