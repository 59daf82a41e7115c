"""Holders of Facets that are no player's character: companions, vehicles and foes."""
