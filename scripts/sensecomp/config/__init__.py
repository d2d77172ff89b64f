"""The config: its checks, its grids, and the methods that it can name."""
