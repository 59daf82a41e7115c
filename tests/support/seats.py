"""A seat that plays through the JSON API: of a real server, or in this process through Django's test client."""

import json
import urllib.error
import urllib.request
import uuid
from functools import cached_property

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def over_http(base):
    def call(method, path, body=None, headers=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(base + path, data, headers or {}, method=method)
        request.add_header("Content-Type", "application/json")
        try:
            with _direct.open(request, timeout=60) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            with error:
                return error.code, json.load(error)

    return call


def in_process(client):
    def call(method, path, body=None, headers=None):
        data = "" if body is None else json.dumps(body)
        response = client.generic(method, path, data, content_type="application/json", headers=headers)
        return response.status_code, response.json()

    return call


class Seat:
    def __init__(self, call, token, join_code=None, display_url=None, **_):
        self.call, self.token, self.join_code, self.display_url = call, token, join_code, display_url

    @classmethod
    def start(cls, call, name="The Salt Road", system="coins"):
        status, answer = call("POST", "/api/campaigns", {"name": name, "system": system})
        assert status == 200, answer
        return cls(call, **answer)

    def join(self, name, **more):
        """Another seat at this QM's table."""
        status, answer = self.call("POST", "/api/join", {"code": self.join_code, "name": name, **more})
        assert status == 200, answer
        return Seat(self.call, **answer)

    def display(self):
        return Seat(self.call, self.display_url.partition("#")[2])

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    @cached_property
    def key(self):
        return self.view()["me"]["id"]

    def send(self, command, args=None, command_id=None):
        """The status and the answer, whatever they are."""
        envelope = {"id": command_id or uuid.uuid4().hex, "command": command, "args": args or {}}
        return self.call("POST", "/api/commands", envelope, self.headers)

    def do(self, command, /, **args):
        """The result of a command that must work."""
        status, answer = self.send(command, args)
        assert status == 200, (command, answer)
        return answer["result"]

    def view(self):
        status, answer = self.call("GET", "/api/table", None, self.headers)
        assert status == 200, answer
        return answer

    def make(self, name, facets):
        """A new character's id, and its Facets' ids, from a mapping of titles to Energy."""
        listed = [{"title": title, "energy": energy} for title, energy in facets.items()]
        key = self.do("create_character", name=name, facets=listed)
        return key, [facet["id"] for facet in self.character(key)["facets"]]

    def character(self, key):
        return next(each for each in self.view()["characters"] if each["id"] == key)

    def log(self):
        return [line["text"] for line in self.view()["log"]]
