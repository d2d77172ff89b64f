"""`make bench`: each heavy stage beside its peer.

A stage is a module with `ours` and `peer`, which prepare from the store's folders and return the work to be timed, and
`check`, which compares the two answers and raises AssertionError if they differ.
"""
