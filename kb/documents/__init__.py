"""The library: the documents that users import, and what they add to the FAQ."""
