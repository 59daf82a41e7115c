"""Initiative, turns, maneuvers, distances and story points."""
