"""Exporting and importing 600 and 6,000 cards, each with another name, a printing and a ruling.

    python -m benchmarks.exporting

Times are of the real commands, and include starting them. It exits with status 1 if ten times the
cards take over ten times as long.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.importing import Timing, animalia, write_cards

SIZES = (600, 6_000)
KINDS = ("xlsx", "json")


def fill_site(home: Path, count: int) -> None:
    cards, export = home.with_suffix(".csv"), home.with_suffix(".json")
    write_cards(cards, count)
    added = json.loads(animalia(home, "import_cards", str(cards), "--apply", "--json")[1])["added"]
    animalia(home, "export_cards", "--release", "draft", "-o", str(export))
    document = json.loads(export.read_bytes())
    for number, card in enumerate(added):
        of = {"card": card["slug"]}
        document["other_names"].append(of | {"name": f"Tier {number}", "language": "de"})
        document["printings"].append(of | {"set_code": "A", "number": str(number)})
        ruling = {"date": "2026-03-31", "kind": "clarification", "text": f"Ruling {number}."}
        document["rulings"].append(of | ruling)
    export.write_text(json.dumps(document))
    animalia(home, "import_cards", str(export), "--apply")


def measure(count: int) -> dict[str, Timing]:
    timings = {}
    with TemporaryDirectory() as folder:
        fill_site(home := Path(folder, "home"), count)
        for kind in KINDS:
            file, other = str(Path(folder, f"export.{kind}")), Path(folder, kind)
            timings[f"{kind}: export"], _ = animalia(
                home, "export_cards", "--release", "draft", "-o", file
            )
            timings[f"{kind}: same site"], same = animalia(home, "import_cards", file, "--json")
            animalia(other, "search", "kelp")
            timings[f"{kind}: new site"], new = animalia(
                other, "import_cards", file, "--apply", "--json"
            )
            if json.loads(same)["changes_draft"] or len(json.loads(new)["extras"]) != 3 * count:
                sys.exit(f"The {kind} export of {count:,} cards did not read back.")
    return timings


def main() -> None:
    small, large = map(measure, SIZES)
    ratios = {step: large[step].cpu / small[step].cpu for step in small}
    print(f"{'CPU seconds':20}{SIZES[0]:>8,}{SIZES[1]:>8,}{'ratio':>8}")
    for step, ratio in ratios.items():
        print(f"{step:20}{small[step].cpu:>8.1f}{large[step].cpu:>8.1f}{ratio:>8.1f}")
    sys.exit(max(ratios.values()) > SIZES[1] / SIZES[0])


if __name__ == "__main__":
    main()
