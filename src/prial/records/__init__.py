"""Hand records: one hand as a TOML file that a person can read and type."""
