"""What the routes for a deck's numbers take, and the description of what they give."""

from typing import Any

from rest_framework import serializers as s

from cards.web.api import Body
from cards.web.openapi import Serializer, words
from decks.games.animalia.numbers.odds import DEFAULT_TURN, MOST_GROUPS, MOST_TURNS, SEATS
from decks.seeds import MAX_SEED
from engine.core.schema import LARGEST_NUMBER

_OVERLAPS = ("separate", "shared")


class AboutADeck(Body):
    deck = s.CharField(required=False, help_text="A slug, or SLUG@N for a revision.")
    list = s.CharField(
        required=False, trim_whitespace=False, help_text="A decklist, instead of `deck`."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("deck" in attrs) == ("list" in attrs):
            raise s.ValidationError("Give either `deck` or `list`.")
        return attrs


class CardGroupSerializer(Body):
    at_least = s.IntegerField(min_value=1, max_value=LARGEST_NUMBER, default=1)
    cards = s.ListField(
        child=s.CharField(), default=list, max_length=200, help_text="Slugs or whole names."
    )
    q = s.CharField(default="", allow_blank=True, help_text="A search, whose finds join `cards`.")


class OddsQuestionSerializer(AboutADeck):
    groups = s.ListField(child=CardGroupSerializer(), min_length=1, max_length=MOST_GROUPS)
    turn = s.IntegerField(
        min_value=0,
        max_value=MOST_TURNS,
        default=DEFAULT_TURN,
        help_text="The player's own turn. 0 is the opening hand.",
    )
    overlap = s.ChoiceField(
        _OVERLAPS,
        default="separate",
        help_text="Whether a drawn card counts for one group only, or for each that it is in.",
    )


class HandQuestionSerializer(AboutADeck):
    seed = s.IntegerField(
        min_value=0, max_value=MAX_SEED, required=False, help_text="Without it, a random one."
    )
    seat = s.ChoiceField(SEATS, default="first")
    redraw = s.ListField(
        child=s.IntegerField(min_value=1),
        default=list,
        help_text="The mulligan: places in this seed's `opening`, from 1.",
    )
    turns = s.IntegerField(min_value=0, max_value=MOST_TURNS, default=0)


class FigurePartSerializer(Serializer):
    card = s.CharField(allow_null=True, help_text="Null for a name that the release lacks.")
    name = s.CharField()
    copies = s.IntegerField()
    each = s.IntegerField(allow_null=True, help_text="What one copy adds.")
    proposed = s.BooleanField()


class FigureSerializer(Serializer):
    value = s.IntegerField(allow_null=True, help_text="Null while any card is in `unknown`.")
    at_least = s.IntegerField(help_text="The sum of what is known.")
    proposed = s.IntegerField(help_text="How much of `at_least` rests on proposals.")
    cards = FigurePartSerializer(many=True)
    unknown = FigurePartSerializer(many=True, help_text="Cards that may add more.")


class TypeCountSerializer(Serializer):
    type = s.CharField(allow_null=True)
    label = s.CharField()  # type: ignore[assignment]
    copies = FigureSerializer()


class SupplyTokenSerializer(Serializer):
    card = s.CharField()
    name = s.CharField()
    each = s.IntegerField()
    proposed = s.BooleanField()


class CostDemandSerializer(Serializer):
    label = s.CharField(help_text="A column of a cost: `Kelp`, `Small+Aquatic`.")  # type: ignore[assignment]
    demand = FigureSerializer()


class BalanceSerializer(CostDemandSerializer):
    supply = FigureSerializer()
    largest = s.IntegerField(help_text="The most that one cost is known to ask.")
    largest_is_proposed = s.BooleanField()
    tokens = SupplyTokenSerializer(many=True, help_text="They come on top of `supply`.")


class WorthSerializer(Serializer):
    corpse_value = s.IntegerField()
    copies = FigureSerializer()


class ExposureSerializer(Serializer):
    total = FigureSerializer(help_text="The printed Corpse Value of the Zoo's Animalia.")
    per_damage = s.FloatField(allow_null=True, help_text="The mean for one Ravaged card.")
    victory_target = s.IntegerField()
    by_value = WorthSerializer(many=True)
    target_by_damage = s.ListField(
        child=s.FloatField(),
        allow_null=True,
        help_text="For 0, 1, 2... direct Damage, the chance that it collects the victory target. "
        "Null if a value is unknown, or the Zoo is over the limit for odds.",
    )
    even_chance_at = s.IntegerField(allow_null=True, help_text="Where that chance reaches a half.")


class DeckNumbersSerializer(Serializer):
    release = s.CharField()
    zoo_size = s.IntegerField()
    aliens = s.IntegerField()
    unread_lines = words(help_text="No figure counts them.")
    types = TypeCountSerializer(many=True)
    resources = BalanceSerializer(many=True)
    yields = BalanceSerializer(many=True)
    other_costs = CostDemandSerializer(many=True)
    exposure = ExposureSerializer()
    food_web_url = s.CharField(allow_null=True, help_text="Null for a posted list.")


class ChanceSerializer(Serializer):
    value = s.FloatField()
    exact = s.CharField(help_text="A fraction in lowest terms.")


class SeatOddsSerializer(Serializer):
    cards = s.IntegerField(help_text="In the hand by then, if none is played.")
    keep = ChanceSerializer(help_text="Without a mulligan.")
    mulligan = ChanceSerializer(help_text="Keeping every card of the groups, redrawing all others.")


class TurnOddsSerializer(Serializer):
    turn = s.IntegerField()
    first = SeatOddsSerializer()
    second = SeatOddsSerializer()


class FoundGroupSerializer(Serializer):
    at_least = s.IntegerField()
    label = s.CharField()  # type: ignore[assignment]
    copies = s.IntegerField()
    cards = s.DictField(child=s.IntegerField(), help_text="Its copies in the Zoo, by slug.")


class OddsSerializer(TurnOddsSerializer):
    release = s.CharField()
    zoo_size = s.IntegerField()
    question = s.CharField()
    groups = FoundGroupSerializer(many=True)
    overlap = s.ChoiceField(_OVERLAPS)
    notes = words()
    by_turn = TurnOddsSerializer(many=True, help_text="From turn 0 to `turn`, or to 10 at least.")


class DealtSerializer(Serializer):
    card = s.CharField()
    name = s.CharField()


class DrawSerializer(Serializer):
    turn = s.IntegerField()
    cards = DealtSerializer(many=True)


class SampleHandSerializer(Serializer):
    release = s.CharField()
    seed = s.IntegerField()
    seat = s.ChoiceField(SEATS)
    opening = DealtSerializer(many=True)
    redraw = s.ListField(child=s.IntegerField())
    kept = DealtSerializer(many=True)
    replacements = DealtSerializer(many=True)
    draws = DrawSerializer(many=True)
    aliens = DealtSerializer(many=True, help_text="The Alien Deck, in its shuffled order.")
    zoo_size = s.IntegerField(help_text="After the draws.")
    ended = s.BooleanField(help_text="An empty Zoo has ended the game.")
