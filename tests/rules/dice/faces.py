"""The dice and their reading, written out apart from the code under test."""

FACES = {
    "g": "- S S SS A A SA AA",
    "y": "- S S SS SS A SA SA SA AA AA T",
    "b": "- - S SA AA A",
    "p": "- f ff t t t tt ft",
    "r": "- f f ff ff t t ft ft tt tt d",
    "k": "- - f f t t",
}


def standing(symbols, reading):
    """Successes, net boons, criticals and botches."""
    successes, boons, criticals, fails, banes, botches = map(symbols.count, "SATftd")
    if reading == "published":
        return successes + criticals - fails - botches, boons - banes, criticals, botches
    pairs = min(criticals, botches)
    criticals, botches = criticals - pairs, botches - pairs
    return max(0, successes - fails - botches) + criticals, boons - banes, criticals, botches
