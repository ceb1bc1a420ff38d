"""For each operation of the API, a request that works, and real values for its other fields."""

from tests.site.fuzzing.stage import API, picture


def path_values(path, things):
    area = path.removeprefix(API).split("/")
    slugs = {"decks": things.deck, "rules": things.section, "starters": things.starters[0]}
    ids = {
        "simulations": things.simulation,
        "tables": things.table,
        "paper-games": things.paper_game,
        "rulings": things.ruling,
        "changes": things.change,
    }
    kind = area[1] if area[0] == "draft" else area[0]
    return {
        "slug": slugs.get(kind, things.card),
        "id": ids.get(kind),
        "name": "cards" if kind == "sheets" else things.release,
        "kind": "csv",
        "number": 2 if kind == "decks" else 0,
        "frame": 1,
    }


def field_values(things):
    """By the name of a query parameter, or of a field at any depth of a body."""
    return {
        "game": things.game,
        "release": "draft",
        "pinned_release": things.release,
        "since": things.release,
        "deck": things.deck,
        "decks": things.starters,
        "list": things.decklist,
        "card": things.card,
        "slug": things.card,
        "values": things.values,
        "fuzzy": things.card,
        "q": things.card,
        "based_on": things.revision,
        "revision": 2,
        "step": things.step,
        "option": things.option,
        "page": 1,
        "page_size": 3,
        "games": 1,
    }


def sound_query(operation_id, things):
    one_card = {"q": things.card}
    # A whole kit takes long to draw, and only what changed is one sheet.
    one_sheet = {"since": "@printed", "aid": "true"}
    return {"game": things.game} | {
        "cards_lookup": {"name": things.card},
        "cards_named_retrieve": {"fuzzy": things.card},
        "decks_compare": {"from": things.deck, "to": things.starters[1]},
        "decks_proxies_retrieve": one_sheet,
        "draft_rulings_delete": {"reason": "Outdated."},
        "impact_retrieve": {"from": things.release, "to": "draft"},
        "proxies_plan_retrieve": {"deck": things.deck},
        "proxies_preview_retrieve": one_card,
        "proxies_retrieve": one_card,
        "reference_sheet_retrieve": one_card,
    }.get(operation_id, {})


def sound_body(operation_id, things):
    """None for an operation that takes no body."""
    card, decks, short_list = things.card, things.starters, f"1 {things.card}"
    why = {"reason": "To try it."}
    based = why | {"based_on": things.revision}
    ruling = {"cards": [card], "text": "It waits.", "kind": "erratum", "date": "2026-01-02"}
    edit = {"values": things.values, "names": [{"name": "Zwiebel", "language": "de"}]}
    batch = {"cards": [edit | {"slug": card}], "layers": [{"name": "trial"}]}
    step = {"step": things.step}
    change = [f"{card}: {field} = {value}" for field, value in things.values.items()]
    return {
        "comparisons_create": {"decks": decks[:1], "changes": change, "games": 1},
        "decks_changes_seen_create": {"revision": 2},
        "decks_convert": short_list,
        "decks_create": {"name": "Mine", "list": short_list, "tags": ["quick"]},
        "decks_forks_create": {"name": "Mine"},
        "decks_partial_update": {"list": short_list, "revision": 2},
        "decks_revisions_partial_update": {"note": "Won."},
        "decks_revisions_restore_create": {"revision": 2},
        "decks_validate": short_list,
        "draft_artwork_set": picture(),
        "draft_cards_create": why | {"values": things.values | {"name": "Newt"}},
        "draft_cards_update": based | edit | {"printings": [{"set_code": "A", "number": "1"}]},
        "draft_changes_create": based | batch,
        "draft_changes_preview": batch,
        "draft_changes_revert": why,
        "draft_import": {"file": [b"name,free_text\nNewt,It swims.\n"]},
        "draft_rulings_create": why | ruling,
        "draft_rulings_update": based | ruling,
        "draft_starters_update": {"list": things.decklist, "name": "First"},
        "draft_update": based | {"layers": [{"name": "trial"}]},
        "hands_create": {"deck": things.deck, "redraw": [1], "turns": 2},
        "impact_create": {"changes": change, "games": 1},
        "numbers_create": short_list,
        "odds_create": {"deck": things.deck, "groups": [{"cards": [card]}]},
        "paper_games_create": {
            "decks": [decks[0], {"name": "Frogs"}],
            "winner": 0,
            "card_notes": [{"card": card, "note": "Slow"}],
        },
        "paper_games_partial_update": {"winner": 1},
        "proxies_create": short_list,
        "proxies_plan_create": short_list,
        "releases_create": {"name": "9.1"},
        "releases_partial_update": {"default": True},
        "simulations_create": {
            "kind": "matchup",
            "decks": [decks[0], {"list": things.decklist}],
            "games": 1,
        },
        "simulations_games_frames_take_over_create": {},
        "tables_answers_create": step | {"option": things.option},
        "tables_concede_create": step,
        "tables_create": {"decks": [decks[0], {"list": things.decklist}], "seed": 1},
        "tables_frames_take_over_create": {},
        "tables_rematch_create": {},
        "tables_undo_create": step,
    }.get(operation_id)
