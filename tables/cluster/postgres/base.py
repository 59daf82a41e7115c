"""Django's PostgreSQL engine, storing just what SQLite would, and coming back by itself after a restart."""

import json
from typing import Any

from django.db.backends.postgresql import base, operations
from psycopg import OperationalError
from psycopg_pool import PoolTimeout

from tables.cluster.outage import Outage

_outage = Outage("PostgreSQL", "senders are told to try again", rest=1)

# A process that hangs, or whose computer is gone, must not keep a campaign locked.
_SESSION = """
    SET lock_timeout = '20s';
    SET idle_in_transaction_session_timeout = '60s';
    SET tcp_keepalives_idle = 30;
    SET tcp_keepalives_interval = 10;
    SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: Any) -> Any:
        return json.dumps(value, cls=encoder)


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    # jsonb sorts an object's keys, whose order shows on screens, and refuses \u0000. No query looks inside JSON.
    data_types = base.DatabaseWrapper.data_types | {"JSONField": "text", "CharField": "text"}

    def ensure_connection(self) -> None:
        """Django drops a dead connection when a request ends, and the sockets' thread serves no requests."""
        if self.connection is not None and self.connection.closed and not self.in_atomic_block:
            self.close()
        super().ensure_connection()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Every socket's work queues for one thread, which would wait out the pool's timeout for each in turn."""
        if _outage.is_resting:
            raise OperationalError("no connection could be had a moment ago")
        try:
            connection = super().get_new_connection(conn_params)
        except PoolTimeout as error:
            _outage.failed(error)
            raise
        _outage.answered()
        return connection

    def _configure_connection(self, connection: Any) -> bool:
        connection.execute(_SESSION)
        super()._configure_connection(connection)  # type: ignore[misc]
        return True
