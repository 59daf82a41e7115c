"""One table's sockets. The same client code times the product and the floor."""

import asyncio
import json
import time
import uuid

from websockets.asyncio.client import connect

PATIENCE = 60


class Sockets:
    def __init__(self, *, answers):
        self.sockets, self._readers = [], []
        self._answers = answers
        self._arrivals = {}
        self._all_arrived = asyncio.Event()
        self._answered = asyncio.Queue()

    async def open(self, url, **options):
        socket = await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=PATIENCE, **options)
        self.sockets.append(socket)
        self._readers.append(asyncio.create_task(self._read(socket)))

    async def greet(self):
        """Asks for the whole page, as a browser does, and waits until every socket has it."""
        self._expect()
        for socket in self.sockets:
            await socket.send('{"look":{}}')
        await asyncio.wait_for(self._all_arrived.wait(), PATIENCE)

    async def command(self, sender, command, **args):
        """The seconds until the last socket heard of it, the bytes each was sent, and the command's result."""
        message = json.dumps({"id": uuid.uuid4().hex, "command": command, "args": args})
        self._expect()
        start = time.perf_counter()
        await self.sockets[sender].send(message)
        answer = await asyncio.wait_for(self._answered.get(), PATIENCE) if self._answers else {"result": None}
        if "error" in answer:
            raise RuntimeError(f"{command}: {answer['error']}")
        await asyncio.wait_for(self._all_arrived.wait(), PATIENCE)
        times, texts = zip(*self._arrivals.values(), strict=True)
        return max(times) - start, [len(text.encode()) for text in texts], answer["result"]

    async def close(self):
        for reader in self._readers:
            reader.cancel()
        for socket in self.sockets:
            socket.transport.abort()

    def _expect(self):
        self._arrivals = {}
        self._all_arrived.clear()

    async def _read(self, socket):
        async for text in socket:
            now = time.perf_counter()
            if text.startswith('{"answer"'):
                self._answered.put_nowait(json.loads(text))
            elif text.startswith(('{"content"', '{"id"')):
                self._arrivals.setdefault(socket, (now, text))
                if len(self._arrivals) == len(self.sockets):
                    self._all_arrived.set()
            if text.endswith('"ack":true}'):
                await socket.send('{"ack":true}')
