"""A model: its five choices, and how they take a phrase to a vector."""
