"""Silver Bullet, the coin-flipping game by Samuel Chaplain."""
