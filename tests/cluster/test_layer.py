"""The channel layer of several processes."""

import asyncio

from tables.cluster.layer import ClusterLayer


def test_a_room_that_closes_before_it_has_listened_leaves_nothing_behind(redis):
    async def open_and_close():
        layer = ClusterLayer(hosts=[redis.url])
        channel = await layer.new_channel()
        await layer.group_add("campaign.1", channel)
        await layer.group_discard("campaign.1", channel)
        left = dict(layer.channels), dict(layer.groups)
        await layer.flush()
        return left

    assert asyncio.run(open_and_close()) == ({}, {})
