"""The live table: its API, its pages, and a module for each game's screen."""
