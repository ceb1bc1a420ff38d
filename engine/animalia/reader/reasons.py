"""The reasons for leaving text unread that several parts of the reader give or act on."""

AMBIGUOUS = "This can be read in more than one way. Use shorter sentences."
LOOSE_PART = "A part of this has nothing to go on from."
NEEDS_A_MOMENT = "It does not say when this happens."
NO_DURATION = "It does not say how long this lasts."
NO_EFFECT = "It does not say what happens."
NO_NUMBERS = "Give the token's numbers, as in “a 1/1 Rat token”."
NOT_AN_ANIMALIA = "This card is no Animalia. Say which card is meant."
ONLY_TRIGGERS_WHEN_BURIED = "Only a triggered or activated ability can work from the discard."
OPPOSING_ONLY = "Kill and Destroy work on opposing Animalia only."
TAKEN_ALONG = "It goes with a sentence that is not read."
TOO_INTRICATE = "This is too long or intricate to read. Use shorter sentences."
UNCLEAR_SUBJECT = "It is not clear which card this is about, or for how long."
UNKNOWN_REMINDER = "The part in brackets may say more than a reminder. Remove it, or the brackets."
UNPLAYABLE = "The engine cannot play this as it is worded."
WHOSE_ZOO = "It is not clear whose Zoo loses cards. “Ravage 2” takes the opponent's."


class RefusalError(Exception):
    """A passage is understood in part, but cannot be played. The message says why."""
