"""What stands between a browser and a test's server: a bad network, or a tunnel like Cloudflare's quick one.

It listens on loopback alone, and passes requests on to one loopback port.
"""

import asyncio
import ssl
import threading
from contextlib import suppress

import aiohttp
import trustme
from aiohttp import web

PUBLIC_NAME = "quiet-owl.test"
GUEST = "203.0.113.7"
"""Where a tunnel says that its guests come from: an address kept for documentation, and only ever a header."""
_ONE_HOP = ("connection", "keep-alive", "upgrade", "transfer-encoding", "content-length", "sec-websocket-")


class Proxy:
    """A `tunnel` ends TLS at a public name and adds X-Forwarded-*. Its `port` may be set once it has started."""

    def __init__(self, port=None, *, tunnel=False, rewrites_host=False):
        self.port, self.tunnel, self.rewrites_host = port, tunnel, rewrites_host
        self.blocks_sockets = self.drops_socket_cookies = False
        self.slows_posts_by = 0
        self.url = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._asking, self._answering = asyncio.Event(), asyncio.Event()
        self._era = 0

    def __enter__(self):
        self._thread.start()
        self._run(self._start())
        return self

    def __exit__(self, *_):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def delay(self):
        """The server hears everything, and what it sends waits for `resume`."""
        self._run(self._set(asking=True, answering=False))

    def stall(self):
        """Open sockets fall silent for good, without closing. Anything new waits for `resume`."""
        self._era += 1
        self._run(self._set(asking=False, answering=False))

    def resume(self):
        self._run(self._set(asking=True, answering=True))

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    async def _set(self, *, asking, answering):
        for gate, is_open in ((self._asking, asking), (self._answering, answering)):
            gate.set() if is_open else gate.clear()

    async def _start(self):
        await self._set(asking=True, answering=True)
        self._client = aiohttp.ClientSession(
            auto_decompress=False,
            cookie_jar=aiohttp.DummyCookieJar(),
            connector=aiohttp.TCPConnector(force_close=True),
            skip_auto_headers=("Accept-Encoding", "Content-Type"),
        )
        self._runner = web.ServerRunner(web.Server(self._handle, handler_cancellation=True), shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=_tls() if self.tunnel else None).start()
        self.url = f"{f'https://{PUBLIC_NAME}' if self.tunnel else 'http://table.test'}:{self._runner.addresses[0][1]}"

    async def _stop(self):
        await self._runner.cleanup()
        await self._client.close()

    async def _handle(self, request):
        await self._asking.wait()
        if self.port is None:
            return web.Response(status=502, text="Bad gateway")
        url, headers = f"http://127.0.0.1:{self.port}{request.rel_url}", _passed_on(request.headers)
        if self.rewrites_host:
            headers["Host"] = f"localhost:{self.port}"
        if self.tunnel:
            headers["X-Forwarded-For"] = ", ".join([*headers.getall("X-Forwarded-For", []), GUEST])
            headers["X-Forwarded-Proto"] = "https"
        try:
            if request.headers.get("Upgrade", "").lower() != "websocket":
                return await self._fetch(request, url, headers)
            if self.blocks_sockets:
                return web.Response(status=403, text="No sockets")
            if self.drops_socket_cookies:
                headers.popall("Cookie", None)
            return await self._join_sockets(request, url, headers)
        except aiohttp.ClientError:
            return web.Response(status=502, text="Bad gateway")

    async def _fetch(self, request, url, headers):
        sent = await request.read() or None
        async with self._client.request(request.method, url, headers=headers, data=sent, allow_redirects=False) as got:
            body = await got.read()
        await self._answering.wait()
        await asyncio.sleep(self.slows_posts_by if request.method == "POST" else 0)
        return web.Response(status=got.status, headers=_passed_on(got.headers), body=body)

    async def _join_sockets(self, request, url, headers):
        era = self._era

        async def carry(source, sink, gate):
            with suppress(ConnectionError):
                async for message in source:
                    await gate.wait()
                    if era == self._era and message.type is aiohttp.WSMsgType.TEXT:
                        await sink.send_str(message.data)
                await gate.wait()
                if era == self._era:
                    await sink.close(code=source.close_code if (source.close_code or 0) >= 4000 else 1001)

        async with self._client.ws_connect(url, headers=headers) as server:
            page = web.WebSocketResponse(compress=False)
            await page.prepare(request)
            await asyncio.gather(carry(page, server, self._asking), carry(server, page, self._answering))
        return page


def _passed_on(headers):
    kept = headers.copy()
    for name in headers:
        if name.lower().startswith(_ONE_HOP):
            kept.popall(name, None)
    return kept


def certificate():
    """For the public name, from an authority that nothing trusts."""
    return trustme.CA().issue_cert(PUBLIC_NAME)


def _tls():
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate().configure_cert(context)
    return context
