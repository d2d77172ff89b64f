"""From raw files to an indexed corpus of lemmas and word classes."""
