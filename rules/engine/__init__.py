"""What any game is made of: things, commands, refusals, events, chance and audiences."""
