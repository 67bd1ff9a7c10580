"""Live tables: an append-only log of a game that is being played, shared by the players' phones."""
