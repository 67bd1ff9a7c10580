"""Reading a question: its numbers, and whether it asks for yes or no."""
