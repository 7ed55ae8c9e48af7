"""Errors whose text is written for the person who will read it."""


class KitError(Exception):
    """The command cannot go on. The message is a sentence that says why and what to do."""
