"""Sense induction. An inducer is a module here with a function `induce`."""
