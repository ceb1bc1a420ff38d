"""The kinds of run, one a module. `decks/lab/registry.py` lists them."""
