"""The library and the growing FAQ on the site."""
