"""A game's cards as a reference work: rulings, errata, rules sections and their links."""
