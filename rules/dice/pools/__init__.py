"""Dice, pools, what a roll means, and its odds."""
