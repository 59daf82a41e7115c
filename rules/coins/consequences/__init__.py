"""What follows a Weak Hit or a Miss, and the rewards that work the same way."""
