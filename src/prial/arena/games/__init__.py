"""A module or folder for each game, named after it.

Each has an `ENCODING` for learning agents, and may have a `FAMILY` of strategies for `exploit`.
"""
