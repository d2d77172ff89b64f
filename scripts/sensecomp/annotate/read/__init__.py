"""From files to documents: `formats.py` chooses a reader for each file, and the other modules hold the readers."""
