"""The readers of human ratings and sense labels."""
