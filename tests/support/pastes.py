"""Pasted text that would make a careless pattern backtrack."""

AWKWARD = [(unit, width) for unit in (" ", "1", "*a ", "`a", ',"', "a 1, ", "●", "[a](") for width in (1, 20_000)]


def a_megabyte_of(unit, width):
    line = unit * max(1, width // len(unit)) + "\n"
    return (line * (2**20 // len(line) + 1))[: 2**20]
