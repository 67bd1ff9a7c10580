"""The pages. Each module is a blueprint."""
