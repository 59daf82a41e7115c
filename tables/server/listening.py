"""daphne, with no access log (paths hold share tokens), and with request bodies capped as they arrive."""

import json
from collections.abc import Callable
from typing import Any

from daphne.server import Server  # isort: skip  # installs Twisted's reactor, so it comes first
from daphne.http_protocol import WebRequest

from rules.engine.limits import LIMITS
from tables.wire import TooLarge

# Up to here the rest of a body is read and dropped, since a client that is still sending may never see an answer.
_DRAINED_BYTES = 32 * 1024 * 1024


class CappedRequest(WebRequest):  # type: ignore[misc]
    """daphne alone would store a whole body, of any size, before Django could refuse it."""

    received = 0
    is_refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)
        if length and length > max(_DRAINED_BYTES, LIMITS.max_command_bytes):
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if self.received <= LIMITS.max_command_bytes:
            super().handleContentChunk(data)
        elif self.received > _DRAINED_BYTES:
            self._refuse()

    def process(self) -> Any:
        if self.is_refused or self.received > LIMITS.max_command_bytes:
            return self._refuse()
        return super().process()

    def _refuse(self) -> None:
        if not self.is_refused:
            self.is_refused = True
            body = json.dumps(TooLarge().as_json())
            head = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nConnection: close"
            self.channel.transport.write(f"HTTP/1.1 413 Content Too Large\r\n{head}\r\n\r\n{body}".encode())
            self.channel.loseConnection()


class TableServer(Server):  # type: ignore[misc]
    failure: str | None = None

    def __init__(self, application: Any, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={host}:backlog=1024"],
            websocket_max_message_size=4 * LIMITS.max_command_bytes,
            websocket_max_frame_size=4 * LIMITS.max_command_bytes,
            server_name="silvertable",
        )
        self._on_listening = on_listening

    def listen_success(self, port: Any) -> None:
        build = self.http_factory.buildProtocol

        def build_capped(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = CappedRequest
            return protocol

        self.http_factory.buildProtocol = build_capped
        self._on_listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()
