"""Things that people type or pick: how each is read, checked and written."""
