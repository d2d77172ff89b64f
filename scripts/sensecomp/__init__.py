"""Choose word senses before composing phrase vectors."""
