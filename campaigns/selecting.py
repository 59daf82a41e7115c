"""The queries that load a table, in plain SQL.

In a cluster each process loads a table afresh after another's command, and building querysets was most of that.
"""

from collections.abc import Iterable
from typing import Any

from django.db import connections
from django.db.models import Model


def select(model: type[Model], columns: Iterable[str], rest: str, *parameters: object) -> list[Any]:
    """The rows for which `rest` follows WHERE. Columns of text, numbers and booleans come as such, and JSON as text."""
    listed = ", ".join(f'"{column}"' for column in columns)
    with connections["default"].cursor() as cursor:
        cursor.execute(f'SELECT {listed} FROM "{model._meta.db_table}" WHERE {rest}', parameters)  # type: ignore[arg-type]
        return list(cursor.fetchall())
