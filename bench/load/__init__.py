"""The room under load, on loopback. docs/load.md explains each measurement."""
