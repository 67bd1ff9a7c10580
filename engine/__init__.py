"""The games, played. Standard library only: no I/O, and no prose but error messages."""
