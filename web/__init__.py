"""Pages and JSON routes."""
