"""One piece of advice. It never makes a deck illegal."""

import msgspec

ON_PROPOSALS = " This rests on proposed values."


class Advice(msgspec.Struct, frozen=True):
    """`suggestions` are the slugs of cards that would help. A deck has one Advice a code and card.

    Where `proposed` is set, the message ends by saying so.
    """

    code: str
    message: str
    card: str | None = None
    suggestions: tuple[str, ...] = ()
    proposed: bool = False

    @property
    def finding(self) -> str:
        """The message for a page, which has its own mark for proposals."""
        return self.message.removesuffix(ON_PROPOSALS)
