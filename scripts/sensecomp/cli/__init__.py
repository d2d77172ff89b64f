"""The `sensecomp` command."""
