"""Sense selection. A selector is a module here with a function `select`."""
