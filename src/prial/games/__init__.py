"""The referee: the only place that knows what is legal. It has no I/O and no clock."""
