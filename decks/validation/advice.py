"""One piece of advice. It never makes a deck illegal."""

import msgspec

ON_PROPOSALS = " This rests on proposed values."


class Advice(msgspec.Struct, frozen=True):
    """A warning about a deck, which never makes it illegal. There is one for each code and card."""

    code: str
    message: str
    card: str | None = None
    suggestions: tuple[str, ...] = ()
    proposed: bool = False

    @property
    def finding(self) -> str:
        """The message without its last sentence on proposals, which a page marks itself."""
        return self.message.removesuffix(ON_PROPOSALS)
