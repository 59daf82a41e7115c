"""Keeping share tokens and invite codes out of the server's log. Seat tokens are never in a path."""

import logging
import re

# To the end of the line, since a code works with any spacing or punctuation in it.
_SECRET_IN_PATH = re.compile(r"(/s/|/join/).+")


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_IN_PATH.sub(r"\1[hidden]", super().format(record))
