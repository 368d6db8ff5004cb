"""What every game is made of. Nothing here has I/O or a clock, or names a game."""
