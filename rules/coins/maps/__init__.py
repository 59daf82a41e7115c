"""Laying a scene out: landmarks, the sprints between them, and pictures."""
