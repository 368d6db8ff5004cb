"""Tables that last from hand to hand: `table` is their logic, `live` their clocks and listeners."""
