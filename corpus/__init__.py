"""Data only, a folder per game."""
