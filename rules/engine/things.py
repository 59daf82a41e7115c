"""The things a game is played with, and the state that holds them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, get_args

from pydantic import GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from rules.engine.seats import EVERYONE, Audience, Seat

Json = dict[str, Any]


@dataclass(kw_only=True)
class Thing:
    """Changed only through `Play.edit`: the one in a `State` is shared by every reader."""

    KIND: ClassVar[str] = ""
    """Blank in a base that several kinds share. Looking for such a base finds things of any of them."""
    NOUN: ClassVar[str]
    IS_LIMITED: ClassVar[bool] = True
    """Whether a table holds only so many."""

    key: str = ""
    order: int = 0

    @property
    def audience(self) -> Audience:
        """Who may know that this exists."""
        return EVERYONE

    def answers_to(self, seat: Seat) -> bool:
        """Whether this seat may act for it."""
        return seat.is_qm

    def dump(self) -> Json:
        return cast(Json, _adapter(type(self)).dump_python(self, mode="json", exclude={"key"}))

    @classmethod
    def load(cls, key: str, data: Json) -> Self:
        return cast(Self, _adapter(cls).validate_python(data | {"key": key}))


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


T = TypeVar("T", bound=Thing)
R = TypeVar("R")


class Ref(Generic[T]):
    """A command's argument that names a thing of one kind. It arrives as the thing's id."""

    def __init__(self, kind: type[T], key: str) -> None:
        self.kind = kind
        self.key = key

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        (kind,) = get_args(source)
        return core_schema.no_info_after_validator_function(lambda key: cls(kind, key), core_schema.str_schema())


@dataclass(frozen=True)
class Change:
    """What one thing became; `thing` is None when it is gone."""

    kind: str
    key: str
    thing: Thing | None


class State:
    """Every thing of one campaign, by kind and key, oldest first. Never changed in place."""

    def __init__(self, kinds: Mapping[str, Mapping[str, Thing]] | None = None) -> None:
        self._kinds = kinds or {}
        self._derived: dict[Hashable, Any] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.everything() == other.everything()

    def everything(self) -> list[Thing]:
        return [thing for kind in sorted(self._kinds) for thing in self._kinds[kind].values()]

    def all(self, kind: type[T]) -> list[T]:
        if not kind.KIND:
            return [thing for each in kind.__subclasses__() for thing in self.all(each)]
        return cast("list[T]", list(self._kinds.get(kind.KIND, {}).values()))

    def lookup(self, kind: str, key: str | None) -> Thing | None:
        return self._kinds.get(kind, {}).get(key or "")

    def find(self, kind: type[T], key: str | None) -> T | None:
        if not kind.KIND:
            return next((thing for each in kind.__subclasses__() if (thing := self.find(each, key))), None)
        return cast("T | None", self.lookup(kind.KIND, key))

    def single(self, kind: type[T]) -> T:
        """The one thing of its kind, which has its defaults until it is first edited."""
        return self.find(kind, kind.KIND) or kind(key=kind.KIND)

    def derived(self, build: Callable[..., R], *arguments: Hashable) -> R:
        """`build(self, *arguments)`, worked out once. For views of a saved state; callers share the result."""
        key = (build, *arguments)
        if key not in self._derived:
            self._derived[key] = build(self, *arguments)
        return cast(R, self._derived[key])

    def after(self, changes: Iterable[Change]) -> "State":
        touched: dict[str, dict[str, Thing]] = {}
        for change in changes:
            if change.kind not in touched:
                touched[change.kind] = dict(self._kinds.get(change.kind, {}))
            if change.thing is None:
                touched[change.kind].pop(change.key, None)
            else:
                touched[change.kind][change.key] = change.thing
        ordered = {kind: dict(sorted(things.items(), key=_age)) for kind, things in touched.items()}
        return State({**self._kinds, **ordered})


def _age(item: tuple[str, Thing]) -> tuple[int, str]:
    return item[1].order, item[0]
