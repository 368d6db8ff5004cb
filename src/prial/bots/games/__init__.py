"""A module or folder for each game that bots play, named after the game. Each has a `LINEUP`."""
