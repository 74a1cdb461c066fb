"""The two ways in which a request can be wrong."""


class InvalidInputError(ValueError):
    """Text or options that make no sense at any point in a game."""


class IllegalMoveError(ValueError):
    """A well-formed command that the rules do not allow now."""
