"""Keeping share tokens and invite codes out of the server's log. Seat tokens are never in a path."""

import logging
import re

_SECRET_IN_PATH = re.compile(r"(/s/|/join/)[^\s/'\"]+")


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_IN_PATH.sub(r"\1[hidden]", super().format(record))
