"""Wounds, strain, conditions and injuries, and getting over them."""
