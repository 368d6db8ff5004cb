"""A table in memory: its queue, clock, listeners and workers."""
