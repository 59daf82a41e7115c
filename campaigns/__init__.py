"""What is stored: campaigns, seats and their credentials, the things of each game, and the log."""
