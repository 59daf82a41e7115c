"""Waiting for what another process does in its own time."""

import time
import uuid

PATIENCE = 60


def eventually(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.05)


def is_broadcast(speaker, listener):
    """Whether three words in turn reach the listener's socket within one heartbeat, which could find only one."""
    heard = []
    listener.drain()
    for _ in range(3):
        listener.send({"ack": True})
        speaker.do("say", text=(word := uuid.uuid4().hex))
        listener.until(lambda message, word=word: heard.append(message) or word in message.get("content", ""))
    return {"ack": True} not in heard
