"""The errors that are the user's to fix. Pages, API and commands each show them."""


class InputError(Exception):
    """Input that cannot be used.

    `code` is stable and meant for programs, the message names the cause for people, and
    `details` holds further JSON-ready facts, such as suggestions.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message


class NotFoundError(InputError):
    """The input names something that does not exist, or that the caller may not see."""


class ConflictError(InputError):
    """The input was made for a state that has changed since."""


def over_limit(message: str, limit: int) -> InputError:
    return InputError("limit_exceeded", message, limit=limit)
