"""Turns a draft into an ability: settles its pronouns, sides, durations and tokens.

`abilities.py` walks the draft. `targets.py` settles what an effect acts on, `context.py` the
descriptions of cards and players, and `mentions.py` the pronouns.
"""

from engine.animalia.reader.binding.abilities import Binder, Topic

__all__ = ["Binder", "Topic"]
