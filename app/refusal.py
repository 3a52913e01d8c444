"""The errors that are meant for users."""


class Refusal(ValueError):
    """Something that a user asked for cannot be done, and the message says what to change.

    The message is English with `%(name)s` fields. Pages look it up in the reader's language, so it
    must be a literal at the place where it is raised.
    """

    def __init__(self, message: str, **fields: object) -> None:
        super().__init__(message % fields)
        self.message = message
        self.fields = fields


class NotFound(Exception):
    """There is no such thing, or none that this person may know of."""
