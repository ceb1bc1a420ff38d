"""Tokens that no release lists, because play decides their values. The player writes those in."""

from typing import NamedTuple

from cards.faces.face import Face, FaceOf
from cards.games.animalia.catalog import ANIMALIA
from cards.pools.lookup import OpenRelease
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.keywords import BIOMASS

# No slug has a colon, so these keys cannot clash with a card's.
COPY = "write-in:copy"
FOOD_COPY = "write-in:biomass-copy"
TROPHY = "write-in:trophy"


class WriteIn(NamedTuple):
    card: CardDefinition
    text: str
    without: tuple[str, ...] = ()

    def face(self, release: OpenRelease) -> Face:
        card_format = ANIMALIA.format_of(release.pool)
        return FaceOf(self.card, self.text, {}, release.name, card_format, without=self.without)


WRITE_INS = {
    COPY: WriteIn(
        CardDefinition(slug="token-copy", name="Token Copy", type="animalia", token=True),
        "Write in the printed values of the original, but never its [Paragon].",
    ),
    FOOD_COPY: WriteIn(
        CardDefinition(
            slug="biomass-copy",
            name="Biomass Copy",
            type="animalia",
            token=True,
            keywords=(BIOMASS,),
            abilities=(),
        ),
        "Food only: write in the Yield and traits of the original, but never its [Paragon]. "
        "It is gone when the turn ends.",
        without=("damage", "defense", "corpse_value", "family", "species"),
    ),
    TROPHY: WriteIn(
        CardDefinition(slug="blank-trophy", name="Blank Trophy", type="trophy", token=True),
        "Write in the score of the token or card that this replaces in your Corpse Pile.",
    ),
}
