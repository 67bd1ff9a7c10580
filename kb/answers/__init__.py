"""What callers get back, and how it is put together."""
