from types import SimpleNamespace

from asgiref.sync import async_to_sync
from channels.layers import InMemoryChannelLayer, get_channel_layer

from tables.live import layer


def test_the_servers_layer_is_ours():
    assert isinstance(get_channel_layer(), layer.OneProcessLayer)


def test_it_sweeps_at_most_once_a_second_and_loses_no_message(monkeypatch):
    clock, sweeps, sweep = SimpleNamespace(now=0.0), [], InMemoryChannelLayer._clean_expired
    monkeypatch.setattr(layer, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda self: sweeps.append(clock.now) or sweep(self))

    async def talk():
        ours = layer.OneProcessLayer()
        await ours.group_add("table", "room")
        for tick in range(80, 104):
            clock.now = tick / 8
            await ours.group_send("table", {"type": "changed", "tick": tick})
            assert (await ours.receive("room"))["tick"] == tick

    async_to_sync(talk)()
    assert sweeps == [10, 11, 12]
