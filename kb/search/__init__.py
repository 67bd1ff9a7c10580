"""Finding rulings: text analysis, the Whoosh indexes and ranking."""
