"""Co-occurrence counts: vector spaces, collocations and the thesaurus."""
