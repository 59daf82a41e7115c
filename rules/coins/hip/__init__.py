"""From the Hip: eight steps for first-timers. The game is whole at every step."""
