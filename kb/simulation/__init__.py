"""What if, how likely, and can it happen: scenario files, odds, the search and the sandbox."""
