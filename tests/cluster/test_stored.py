"""A backup that an earlier version made on SQLite, in the middle of a fight with narrative dice.

Beside it is what each token saw, less the address. Never change either: for a new format, add a new pair.
"""

import json

from tests.campaigns.test_stored import assert_holds, versions_with
from tests.support.seats import Seat, over_http
from tests.support.server import Server


@versions_with("fight.zip")
def test_a_stored_fight_is_restored_into_postgresql_and_goes_on(version, postgres, tmp_path):
    backup = version / "fight.zip"
    server = Server(tmp_path, DATABASE_URL=postgres.new_database())
    restored = server.run("restore", str(backup))
    assert restored.returncode == 0, restored.stderr
    views = json.loads(backup.with_suffix(".json").read_text(encoding="utf-8"))
    with server:
        gm, player = (Seat(over_http(server.url), token) for token in views)
        for seat in (gm, player):
            seen = json.loads(json.dumps(seat.view()).replace(server.url, ""))
            assert_holds(seen, views[seat.token], base="")
        (hit,) = (each["id"] for each in player.view()["checks"] if each.get("awaits_injury"))
        gm.do("roll_injury", check=hit, faces=[43])
        assert any("Floored" in line for line in player.log())
