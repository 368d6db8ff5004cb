"""Casino Brag and Three Card Poker: each player against the house, with side bets."""
