"""Holds the reader and the shipped facts to the publisher's guide, where a copy lies beside us."""

import re
import subprocess
import textwrap
from collections import Counter
from functools import cache

import pytest

from cards.games.oceans.guide.reader import read_guide
from cards.games.oceans.schema import stat_line
from cards.pools.lookup import open_release
from cards.pools.rulings import rulings_in
from cards.pools.shipped import shipped_data
from tests.cards.games.oceans.helpers import import_guide
from tests.docs.manual import ROOT

SOURCE = ROOT.parent / "shared" / "sources" / "oceans-reference-guide.txt"
COPIED_RUN = 7

pytestmark = pytest.mark.skipif(not SOURCE.exists(), reason="The guide is not distributed.")


@cache
def source():
    return SOURCE.read_text(encoding="utf-8")


@cache
def entries():
    """By name, the text up to the next name: cut by the shipped names, which the reader lacks."""
    text = source()
    text = text[text.index("\nDeep Card Reference\n") : text.index("\nNew Rules Reference\n")]
    starts = {}
    for name in {card.name for card in shipped_data("oceans").pool.cards.values()}:
        heading = rf"(?<=\n){re.escape(name)}\n|(?<=\. ){re.escape(name)} (?=(Migrate \d+|Event) —)"
        (starts[name],) = re.finditer(heading, text)
    names = sorted(starts, key=lambda name: starts[name].start())
    ends = [starts[name].start() for name in names[1:]] + [len(text)]
    cut = {name: text[starts[name].end() : end] for name, end in zip(names, ends, strict=True)}
    return {name: entry.partition("\nScenario Card Reference\n")[0] for name, entry in cut.items()}


def words(text):
    return re.findall(r"\w+", re.sub("['’]", "", text.lower()))


def test_the_guide_imports_whole_and_each_ruling_is_on_its_card(db):
    report = import_guide(SOURCE.read_bytes())
    assert report["guide"]["unplaced"] == []
    assert [report[key] for key in ("added", "lacking", "contradictions")] == [[], [], []]
    assert len(report["guide"]["sections"]) == 6

    cards = open_release("oceans").pool.cards.values()
    assert Counter(c.definition.type for c in cards) == {"trait": 104, "event": 8, "scenario": 39}
    resolutions = sorted(filter(None, (card.definition.resolution for card in cards)))
    assert resolutions == [*range(1, 112), 200]

    rulings = rulings_in("oceans", "draft")
    assert sum(one.kind == "erratum" for found in rulings.values() for one in found) == 17
    errata = [one.kind for one in rulings["impostor-cleaner"] + rulings["impostor-cleaner-2"]]
    assert (errata[0], errata.count("erratum")) == ("erratum", 1)
    for name, entry in entries().items():
        bullets = [words(bullet.removeprefix("Errata: ")) for bullet in entry.split("\n- ")[1:]]
        stated = [b for b in bullets if not (len(b) < 10 and "clarifications" in b)]
        # The first version of a name has every ruling under it, and a later one some of them.
        first, *later = (
            [words(item) for one in rulings.get(card.slug, ()) for item in one.text.split("\n- ")]
            for card in cards
            if card.name == name
        )
        assert first == stated, name
        assert all(item in stated for version in later for item in version), name

    for name, entry in entries().items():
        head = Counter(words(entry.split("\n- ")[0]))
        assert sum((printed(c) for c in cards if c.name == name), Counter()) == head, name


def printed(card):
    values = card.record.values
    stats = re.sub(r"(Aggressive|Complex) 1\b", r"\1", " ".join(stat_line(values)))
    return Counter(words(f"{stats} {values['set'].replace('Base game', '')} {card.text}"))


def test_each_shipped_fact_is_in_its_entry():
    for card in shipped_data("oceans").pool.cards.values():
        head = entries()[card.name].split("\n- ")[0].replace("’", "'")
        for part in stat_line(card.record.values):
            whole = re.escape(re.sub("(Aggressive|Complex) 1$", r"\1", part))
            assert re.search(rf"{whole}(?! ?\d)", head), (card.name, part)


@pytest.mark.parametrize("width", [60, 95])
def test_the_guide_reads_the_same_when_its_lines_are_wrapped(width):
    def content(text):
        guide = read_guide(text)
        notes = [[(note.kind, words(note.text)) for note in card.notes] for card in guide.cards]
        sections = [(section.title, words(section.text)) for section in guide.sections]
        return [card.values for card in guide.cards], notes, sections, guide.unplaced

    wrapped = "\n".join(textwrap.fill(line, width) for line in source().splitlines())
    assert content(wrapped) == content(source())


def test_no_run_of_the_guides_words_is_in_the_repository():
    def runs(text):
        found = words(text)
        return set(zip(*(found[start:] for start in range(COPIED_RUN)), strict=False))

    guide = read_guide(source())
    prose = [card.values["free_text"] for card in guide.cards]
    prose += [note.text for card in guide.cards for note in card.notes]
    prose += [section.text for section in guide.sections]
    prose += [source().splitlines()[number - 1] for number in guide.left_out]
    theirs = set().union(*map(runs, prose))
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    files = subprocess.run(listing, cwd=ROOT, capture_output=True, text=True, check=False)
    if files.returncode:
        pytest.skip("This is no git checkout.")
    paths = (ROOT / name for name in files.stdout.split("\0"))
    texts = {path: path.read_text("utf-8", errors="ignore") for path in paths if path.is_file()}
    assert ROOT / "README.md" in texts
    assert {path: run for path, text in texts.items() for run in runs(text) & theirs} == {}
