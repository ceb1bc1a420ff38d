"""How terms combine, by example."""

SYNTAX = {
    "krill": "A word: any part of a name, or a word's start in the type line, Yield or text.",
    '"draw a card"': "A phrase.",
    '!"Ice Krill"': "The card of exactly that name.",
    "y:aquatic dmg>=3": "Both terms.",
    "kw:dive or kw:fly": "Either term.",
    "-kw:dive": "Every card that the term does not find, those with unknown values included.",
    "y:aquatic (f:penguin or cv<2)": "Brackets group terms. Without them, “or” binds last.",
    "dmg>def": "Number fields take = != < <= > >=, against a number or each other.",
}
