"""Every route that costs much time or keeps something, by name, and the limit that it is under."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Allowance:
    """`limit` and `guest_limit` name fields of `Limits`. A route is `NAME` or `METHOD NAME`."""

    things: str
    limit: str
    routes: tuple[str, ...]
    guest_limit: str = ""


ALLOWANCES = (
    Allowance("sign-ups", "sign_ups_an_hour", ("POST sign-up",)),
    Allowance("sign-ins", "sign_ins_an_hour", ("POST sign-in", "POST change-password")),
    Allowance(
        "simulations",
        "simulations_an_hour",
        guest_limit="anonymous_simulations_an_hour",
        routes=(
            "POST api-comparison-list",
            "POST api-impact",
            "POST api-simulation-list",
            "POST deck-goldfish",
            "POST impact",
            "POST impact-of-draft",
            "POST lab-goldfish",
            "POST lab-matchup",
            "POST lab-round-robin",
            "POST simulation-again",
            "POST whatif",
            "POST whatif-decks",
            "POST whatif-editor",
        ),
    ),
    Allowance(
        "games",
        "tables_an_hour",
        guest_limit="anonymous_tables_an_hour",
        routes=(
            "POST api-simulation-take-over",
            "POST api-table-list",
            "POST api-table-rematch",
            "POST api-table-take-over",
            "POST play-rematch",
            "POST play-simulation-take-over",
            "POST play-start",
            "POST play-start-scenario",
            "POST play-take-over",
        ),
    ),
    Allowance(
        "paper games",
        "paper_games_an_hour",
        guest_limit="anonymous_paper_games_an_hour",
        routes=("POST api-paper-games", "POST paper-new"),
    ),
    Allowance(
        "saves",
        "saves_an_hour",
        routes=(
            "PATCH api-deck-detail",
            "POST api-deck-forks",
            "POST api-deck-list",
            "POST api-deck-restore",
            "POST deck-copy",
            "POST deck-detail",
            "POST deck-details",
            "POST deck-new",
            "POST deck-restore",
            "POST print-mark",
            "PUT api-deck-printed",
        ),
    ),
    Allowance(
        "prints and downloads",
        "downloads_an_hour",
        routes=(
            "api-card-notes-file",
            "api-deck-export-all",
            "api-deck-proxies",
            "api-export",
            "api-proxies",
            "api-reference-sheet",
            "api-release-cockatrice",
            "api-schema",
            "card-export",
            "card-gaps-sheet",
            "deck-export-all",
            "deck-proxies",
            "online-picture",
            "paper-notes-file",
            "print-proxies",
            "reference-sheet",
            "release-cockatrice",
        ),
    ),
    Allowance(
        "impact listings",
        "impact_listings_an_hour",
        routes=("GET api-impact", "GET impact"),
    ),
    Allowance(
        "previews and analyses",
        "previews_an_hour",
        routes=(
            "POST design-artwork",
            "POST design-import",
            "PUT api-draft-artwork",
            "api-deck-convert",
            "api-deck-export",
            "api-deck-numbers",
            "api-deck-random",
            "api-deck-validate",
            "api-draft-preview",
            "api-food-web",
            "api-hands",
            "api-import",
            "api-list-numbers",
            "api-odds",
            "api-proxies-plan",
            "api-proxies-preview",
            "api-simulation-frame",
            "api-simulation-frames",
            "api-simulation-game",
            "api-simulation-scenario",
            "api-table-hint",
            "deck-export",
            "deck-numbers",
            "deck-print",
            "deck-read-list",
            "design-card-preview",
            "design-faces",
            "design-new-card-preview",
            "food-web",
            "play-hint",
            "play-simulation-frame",
            "play-simulation-replay",
            "play-simulation-scenario",
            "print",
            "print-preview",
            "simulation-game",
        ),
    ),
)

# These forms keep what was typed when they refuse, and a faulty entry costs nothing.
# So their views are handed an `admit` function, to call once the entry is known to be good.
ADMITTED_BY_THE_VIEW = ("paper-new", "sign-up")

_BY_ROUTE = {route: allowance for allowance in ALLOWANCES for route in allowance.routes}


def allowance_for(method: str, route: str) -> Allowance | None:
    method = "GET" if method == "HEAD" else method
    return _BY_ROUTE.get(f"{method} {route}") or _BY_ROUTE.get(route)
