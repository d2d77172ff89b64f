"""Models from outside the project, which `beyond` is compared with. Each has its own environment."""
