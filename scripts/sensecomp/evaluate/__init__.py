"""Scores, their intervals, and the tests of the claims."""
