"""Get each source of the manifest, and verify it."""
