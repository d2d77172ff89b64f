"""Composition. A composition is a module here with a function `compose`."""
