"""The rulings, concepts and examples that ship with the project: their schema, loading and cache."""
