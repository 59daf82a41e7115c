"""Telling a change that Redis carried from one that a heartbeat found."""

import uuid


def is_broadcast(speaker, listener):
    """Whether three words in turn reach the listener's socket within one heartbeat, which could find only one."""
    heard = []
    listener.drain()
    for _ in range(3):
        listener.send({"ack": True})
        speaker.do("say", text=(word := uuid.uuid4().hex))
        listener.until(lambda message, word=word: heard.append(message) or word in message.get("content", ""))
    return {"ack": True} not in heard
