"""Narrative dice: pools of symbol dice, whose results are spent."""
