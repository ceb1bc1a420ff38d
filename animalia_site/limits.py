"""How much input the site accepts."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Self

from django.core.exceptions import ImproperlyConfigured


@dataclass(frozen=True)
class Limits:
    """The limits. Each has a variable: `ANIMALIA_MAX_PAGE_SIZE` for `page_size`."""

    decklist_bytes: int = 256 * 1024
    decklist_lines: int = 2_000
    card_copies: int = 999
    card_file_bytes: int = 50 * 1024 * 1024
    card_file_unpacked_bytes: int = 200 * 1024 * 1024
    card_file_rows: int = 100_000
    card_file_nesting: int = 32
    link_seconds: int = 60
    artwork_bytes: int = 20 * 1024 * 1024
    artwork_pixels: int = 40_000_000
    backup_expansion: int = 200
    backup_item_bytes: int = 64 * 1024 * 1024
    upload_pause_seconds: int = 20
    image_cache_bytes: int = 500 * 1024 * 1024
    query_length: int = 1_000
    query_nesting: int = 20
    page_size: int = 200
    print_faces: int = 2_000
    table_cards: int = 2_000
    odds_cards: int = 250
    scenario_bytes: int = 256 * 1024
    games: int = 1_000_000
    expert_games: int = 5_000
    unsaved_changes: int = 50
    impact_decks: int = 200
    impact_decks_played: int = 24
    lease_seconds: int = 30
    anonymous_games: int = 2_000
    anonymous_expert_games: int = 100
    anonymous_simulations_an_hour: int = 120
    anonymous_tables_an_hour: int = 300
    table_answers: int = 10_000
    anonymous_paper_games_an_hour: int = 60
    sign_in_failures: int = 5
    sign_in_failures_an_address: int = 50
    sign_ups_an_hour: int = 100
    sign_ins_an_hour: int = 600
    simulations_an_hour: int = 1_200
    tables_an_hour: int = 6_000
    paper_games_an_hour: int = 1_200
    saves_an_hour: int = 30_000
    downloads_an_hour: int = 3_000
    previews_an_hour: int = 30_000
    impact_listings_an_hour: int = 600
    requests_an_hour: int = 100_000

    @property
    def request_bytes(self) -> int:
        """The largest request: room for several files, so that a file's own limit answers first."""
        return 2 * max(self.card_file_bytes, self.artwork_bytes, 2 * self.decklist_bytes)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        chosen = {}
        for field in fields(cls):
            variable = f"ANIMALIA_MAX_{field.name.upper()}"
            text = environment.get(variable) or str(field.default)
            if not text.isdecimal() or int(text) < 1:
                message = f"{variable} must be a whole number above 0, not {text!r}."
                raise ImproperlyConfigured(message)
            chosen[field.name] = int(text)
        return cls(**chosen)
