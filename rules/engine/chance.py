"""Where faces come from. A rule is handed its chance, and never makes its own."""

from collections.abc import Callable, Sequence


class Chance:
    """Draws faces with `choose`, or in order from those that someone `entered` from real coins or dice."""

    def __init__(self, choose: Callable[[Sequence[str]], str], entered: Sequence[str] | None = None) -> None:
        self._choose = choose
        self.is_entered = entered is not None
        self.unused = list(entered or ())
        self.was_used = False

    def draw(self, sides: Sequence[str], count: int) -> list[str]:
        """Entered faces may come up short; it is the game that knows how to ask for the rest."""
        self.was_used = self.was_used or count > 0
        if not self.is_entered:
            return [self._choose(sides) for _ in range(count)]
        drawn, self.unused = self.unused[:count], self.unused[count:]
        return drawn
