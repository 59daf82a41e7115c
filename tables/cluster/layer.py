"""The channel layer of several processes."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from campaigns.keys import new_key
from tables.cluster.outage import Outage

PATIENCE = 3.0

# Its receiver logs a traceback every second that Redis is away, where `Outage` says so once.
logging.getLogger("channels_redis.pubsub").addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], RedisError))
)


class ClusterLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Carries group messages alone, and drops them while Redis is away: heartbeats rejoin groups and catch up."""

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._outage = Outage("Redis", "changes reach other processes only by the heartbeat", rest=1)
        self._sending: set[asyncio.Task[None]] = set()

    async def new_channel(self) -> str:
        """The stock one subscribes, so a room that opened while Redis was away would never get its heartbeat."""
        channel = new_key()
        self._get_layer().channels[channel] = asyncio.Queue()
        return channel

    async def group_add(self, group: str, channel: str) -> None:
        if not self._outage.is_resting:
            await self._tried(self._get_layer().group_add(group, channel))

    async def group_discard(self, group: str, channel: str) -> None:
        """A channel serves one group. The stock layer forgets it only if it was being read when its reader ended."""
        self._get_layer().channels.pop(channel, None)
        await self._tried(self._get_layer().group_discard(group, channel))

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """In the background and in order, so that no answer to a command waits for Redis."""
        if not self._outage.is_resting:
            task = asyncio.create_task(self._send(group, message))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def _send(self, group: str, message: dict[str, Any]) -> None:
        if await self._tried(self._get_layer().group_send(group, message)):
            self._outage.answered()

    async def _tried(self, call: Awaitable[None]) -> bool:
        try:
            async with asyncio.timeout(PATIENCE):
                await call
        except (RedisError, OSError) as error:
            self._outage.failed(error)
            return False
        return True
