"""Leaving a service alone for a moment once it has failed, so that play does not wait on it again and again."""

import logging
import time

logger = logging.getLogger(__name__)


class Outage:
    """Logs once as it begins and once as it ends, however many calls fail between."""

    def __init__(self, service: str, meanwhile: str, *, rest: float) -> None:
        self._service, self._meanwhile, self._rest = service, meanwhile, rest
        self._until: float | None = None

    @property
    def is_resting(self) -> bool:
        until = self._until
        return until is not None and time.monotonic() < until

    def failed(self, error: Exception) -> None:
        if self._until is None:
            logger.error("%s does not answer, so %s. (%r)", self._service, self._meanwhile, error)
        self._until = time.monotonic() + self._rest

    def answered(self) -> None:
        if self._until is not None:
            self._until = None
            logger.warning("%s answers again.", self._service)
