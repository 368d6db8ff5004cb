"""Casino Brag: each player against the house, with an Ante Bonus and Pair Plus."""
