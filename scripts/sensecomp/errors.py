"""The error for what a user can put right."""


class InputError(Exception):
    """Bad input or config. The message names the place and the remedy, and is shown without a traceback."""
