"""How terms combine, by example."""


def syntax_help(
    *, word: str, looked_in: str, phrase: str, name: str, terms: tuple[str, ...], comparison: str
) -> dict[str, str]:
    """`terms` show, in turn: both, either, negation and brackets."""
    both, either, negation, brackets = terms
    return {
        word: f"A word: any part of a name, or a word's start in {looked_in}.",
        f'"{phrase}"': "A phrase.",
        f'!"{name}"': "The card of exactly that name.",
        both: "Both terms.",
        either: "Either term.",
        negation: "Every card that the term does not find, those with unknown values included.",
        brackets: "Brackets group terms. Without them, “or” binds last.",
        comparison: "Number fields take = != < <= > >=, against a number or each other.",
    }
