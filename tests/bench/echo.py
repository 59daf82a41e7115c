"""The floor: a bare daphne application that sends each message on to every socket opened at the same path."""

from collections import defaultdict

groups = defaultdict(list)


async def application(scope, receive, send):
    group = groups[scope["path"]]
    while True:
        event = await receive()
        if event["type"] == "websocket.connect":
            await send({"type": "websocket.accept"})
            group.append(send)
        elif event["type"] == "websocket.receive":
            for each in group:
                await each({"type": "websocket.send", "text": event["text"]})
        else:
            group.remove(send)
            return
