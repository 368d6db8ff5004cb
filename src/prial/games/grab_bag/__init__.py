"""Grab Bag: six-card stud in which the upcards are picked from the middle."""
