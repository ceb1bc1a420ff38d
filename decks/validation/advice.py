"""One piece of advice. It never makes a deck illegal."""

from typing import Annotated

import msgspec

from cards.web.shapes import about

ON_PROPOSALS = " This rests on proposed values."


class Advice(msgspec.Struct, frozen=True):
    """A warning about a deck, which never makes it illegal. There is one for each code and card."""

    code: Annotated[str, about("Such as `unpayable`.")]
    message: str
    card: Annotated[str | None, about("The card's slug; null if it is about the deck.")] = None
    suggestions: Annotated[tuple[str, ...], about("The slugs of cards that would help.")] = ()
    proposed: Annotated[bool, about("It rests on proposed values, as the message says.")] = False

    @property
    def finding(self) -> str:
        """The message without its last sentence on proposals, which a page marks itself."""
        return self.message.removesuffix(ON_PROPOSALS)
