"""The pages. Each module here without an underscore has a `router`."""
