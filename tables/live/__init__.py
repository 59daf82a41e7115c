"""Keeping every open page equal to a fresh one."""
