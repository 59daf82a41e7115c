"""What stops a process from joining a cluster, and what does not."""

import pytest

from tests.support.backups import stops_with
from tests.support.server import Server
from tests.support.services import PASSWORD, Postgres, Redis


@pytest.fixture(scope="module")
def database(postgres):
    return postgres.new_database()


def refusal(folder, **variables):
    sentence = stops_with(Server(folder, **variables).run("serve"))
    assert PASSWORD not in sentence
    return sentence


def test_a_wrong_password_for_postgresql_is_named(tmp_path, database):
    sentence = refusal(tmp_path, DATABASE_URL=database.replace(PASSWORD, f"{PASSWORD}x"))
    assert "password authentication failed" in sentence
    assert "correct DATABASE_URL" in sentence


def test_a_postgresql_that_is_not_running_is_named(tmp_path):
    with Postgres() as stopped:
        stopped.stop()
        assert "Connection refused), so start it" in refusal(tmp_path, DATABASE_URL=stopped.url_of("postgres"))


def test_a_database_that_cannot_hold_every_name_is_refused(tmp_path, postgres):
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "createdb -E UTF8" in refusal(tmp_path, DATABASE_URL=latin)


def test_a_wrong_password_for_redis_is_named(tmp_path, database, redis):
    wrong = redis.url.replace(PASSWORD, f"{PASSWORD}x")
    assert "correct REDIS_URL" in refusal(tmp_path, DATABASE_URL=database, REDIS_URL=wrong)


def test_a_process_starts_and_plays_while_redis_is_away(start_server, database):
    with Redis() as stopped:
        stopped.stop()
        server = start_server(DATABASE_URL=database, REDIS_URL=stopped.url)
        assert server.campaign().join("Ana").log()
    assert "Redis does not answer" in server.output


def test_a_process_without_redis_must_be_alone(start_server, tmp_path, database, redis):
    start_server(DATABASE_URL=database)
    assert "give every process the same REDIS_URL" in refusal(tmp_path, DATABASE_URL=database)
    assert "Another process serves" in refusal(tmp_path, DATABASE_URL=database, REDIS_URL=redis.url)
