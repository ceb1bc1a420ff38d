"""One deck, written as each program and each kind of person writes it."""

import json

import pytest

from tests.decks.helpers import made_up, made_up_release, read

ZONES = {"main": {"kelp": 65, "pacific-sardine": 4, "zoo": 1}, "alien": {"breeding-program": 3}}
MAIN = "65 Kelp\n4 Pacific Sardine\n1 Zoo"
ALIENS = "3 Breeding Program"
PLAIN = f"{MAIN}\n{ALIENS}"
CARDS = {"Kelp": 65, "Pacific Sardine": 4, "Zoo": 1, "Breeding Program": 3}


def each(line, between="\n"):
    return between.join(line.format(n=count, name=name) for name, count in CARDS.items())


LISTS = {
    "bare": "\n".join(name for name, count in CARDS.items() for _ in range(count)),
    "bare, Zoo first": "Zoo\n" + "Kelp\n" * 65 + "Pacific Sardine\n" * 4 + ALIENS,
    "bare, with headings": "Deck\n" + "Kelp\n" * 65 + f"Zoo\n4 Pacific Sardine\nAliens\n{ALIENS}",
    "MTGO gap": f"{MAIN}\n\n{ALIENS}",
    "MTGO heading": f"{MAIN}\n\nSIDEBOARD:\n{ALIENS}",
    "Aliens first": f"{ALIENS}\n\n{MAIN}",
    "Arena": "About\nName 4 Seas\n\nDeck\n65 Kelp (ANM) 1\n4 Pacific Sardine (ANM) 12a\n"
    f"1 Zoo (ANM)\n\nSideboard\n{ALIENS} (ANM) A-90",
    "Arena, named for a card": f"About\nName Orca\n\nDeck\n{PLAIN}",
    "Arena commander": f"Commander\n1 Zoo\n\nDeck\n65 Kelp\n4 Pacific Sardine\n{ALIENS}",
    "Arena companion twice": f"Companion\n1 Breeding Program\n\nDeck\n{MAIN}\n\n"
    f"Sideboard\n{ALIENS}",
    "Arena companion once": f"Companion\n1 Zoo\n\nDeck\n65 Kelp\n4 Pacific Sardine\n{ALIENS}",
    "Moxfield": each("{n} {name} (PLST) ABC-123 *F* #food chain #!core"),
    "Moxfield symbols": each("{n} {name} (ANM) 12★ *E*"),
    "Moxfield odd numbers": each("{n} {name} (30A) 2023-1p"),
    "Archidekt": each("{n}x {name} (anm) 12 *F* [Food{{top}},Swarm{{noPrice}}] ^Have,#37d67a^"),
    "Archidekt piles": "65x Kelp [Land]\n4x Pacific Sardine [Aliens food]\n1x Zoo [Zoo]\n"
    "3x Breeding Program [Sideboard]\n2x Tuna [Cut{noDeck}]\n1x Orca (anm) 2 [Maybeboard]",
    "Archidekt label after a tag": f"{PLAIN}\n2x Tuna (anm) 9 [Ideas{{noDeck}}] ^To buy,#f00^",
    "Archidekt own categories": "Plants\n65x Kelp\n\nFish food\n4x Pacific Sardine\n1x Zoo\n\n"
    "Win condition\n3x Breeding Program",
    "Deckstats": "//Main\n65 [ANM#1] Kelp\n4 [ANM#12a] Pacific Sardine #!Foil\n1 [ANM] Zoo\n\n"
    "//Sideboard\nSB: 3 [ANM#A-9] Breeding Program\n\n//Maybeboard\n2 Tuna",
    "Deckstats set with a digit": each("{n} [2ED#12] {name}"),
    "Deckstats footer": f"//NAME: Colony from deckstats.net\n\n{PLAIN}\n\nhttps://example.org/d/1",
    "Forge": "[metadata]\nName=Orca\nDeck Type=constructed\nTags=fish,fast\n[Main]\n65 Kelp|ANM|1\n"
    "4 Pacific Sardine+|2ED|[12]\n[Commander]\n1 Zoo|ANM\n[Sideboard]\n3 Breeding Program|ANM\n"
    "[Planes]\n[Schemes]",
    "NetrunnerDB": "Cold seas\r\n\r\nZoo (Core Set)\r\n\r\nResource (65)\r\n65x Kelp (Core Set)\r\n"
    "\r\nCode Gate (4)\r\n4x Pacific Sardine (Pack 2) ••••• •\r\n\r\nAlien (3)\r\n"
    "3x Breeding Program (23 Seconds) ★ ●●○\r\n\r\n15 influence spent (max 15, available 0)\r\n"
    "20 agenda points (between 20 and 21)\r\n73 cards (min 70)\r\nCards up to Pack 2\r\n\r\n"
    "Deck built on https://example.org.",
    "NetrunnerDB Markdown": "## Cold seas\n\n### Resource (73)\n"
    + each("* {n}x [{name}](https://example.org/card/1) _(Core Set)_ ●"),
    "forum code": "[b]Cold seas[/b]\n\n"
    + each("{n}x [url=https://example.org/1]{name}[/url] [i](Core Set)[/i]"),
    "Jinteki": f";; title: Cold seas\n;; identity-code: 01001\n{PLAIN}",
    "ArkhamDB": "Cold seas\n\nZoo\nPacks: From Core Set to Deep Water\n\nAssets\n"
    "65x Kelp [2] (Core Set)\n\nSkills\n4x Pacific Sardine :The Shoal [1] (Deep Water)\n\n"
    "Treachery\n3x Breeding Program (Core Set)",
    "count last": each("{name} x{n}"),
    "count last, close up": each("{name}×{n}"),
    "count first, close up": each("{n}x{name}"),
    "count in words": each("{n} copies of {name}"),
    "Cockatrice counts": "65X Kelp\nx4 Pacific Sardine\n(1) Zoo\n[3] Breeding Program",
    "Cockatrice comments": f"// Cold seas\n// Aliens\n// are slow\n\n{MAIN}\nSB: {ALIENS}",
    "Cockatrice annotated": "// 70 Maindeck\n// 65 Resource\n65 Kelp\n\n// 5 Other\n"
    f"4 Pacific Sardine\n1 Zoo\n\n// 3 Sideboard\n// 3 Alien\nSB: {ALIENS}",
    "a comment that is a heading's word": f"{MAIN}\n# maybe?\n# tokens?\n{ALIENS}",
    "headings with the count first": f"70 Main Deck\n{MAIN}\n3 Aliens\n{ALIENS}",
    "headings with a ratio": f"Zoo (70/70)\n{MAIN}\nAlien Deck - 3/3\n{ALIENS}",
    "headings with pictures": f"🌊 Main Deck 🌊\n{MAIN}\n👽 Aliens (3)\n{ALIENS}",
    "Zoo heading after Aliens": f"Aliens\n{ALIENS}\nZoo (70)\n{MAIN}",
    "Zoo heading over a count-last list": f"Zoo\n{each('{name} x{n}')}",
    "Zoo heading over type headings": f"Zoo\n\nResources\n{MAIN}\nAliens\n{ALIENS}",
    "Zoo heading with its size": f"Zoo: 70 cards\n{MAIN}\nAliens: 3 cards\n{ALIENS}",
    "a pile of maybes ends": f"Maybe\n2 Tuna\n\nResources (65)\n{PLAIN}",
    "a heading and its card on one line": f"Main: {MAIN}\nAliens: {ALIENS}\nMaybe: 2 Tuna",
    "title that holds a card's name": f"Deck: Orca\n{PLAIN}",
    "title that begins with a digit": f"2nd try\n\n{PLAIN}",
    "title and details": f"Cold seas\nby Sam\nFormat: 0.56\nDate: 2026-03-01\n\n{PLAIN}",
    "Discord fence on the first card": f"```{PLAIN}```",
    "Discord copy": f"Sam — Today at 9:41 PM\n```md\n{PLAIN}\n```",
    "Discord quote": f">>> {PLAIN}\n-# for Tuesday",
    "Discord emphasis": "**__Main Deck__**\n" + each("*{n}x* _{name}_"),
    "numbered": "1. 65 Kelp\n2. 4x Pacific Sardine\n3) Zoo x1\n4. Breeding Program (3)",
    "check boxes": each("- [ ] {n} {name}"),
    "ticked boxes": each("- [x] {n} {name}"),
    "word processor bullets": each("\uf0b7\t{n} {name}"),
    "dashes close up": each("-{name} x{n}"),
    "full stops": each("{n} {name}."),
    "a remark": each("{n} {name} (for now) # why not"),
    "cells, no header": each("{n}\t{name}"),
    "cells with notes, no header": each("{name}\t{n}\tanimal\tkeep, for now"),
    "CSV with notes, no header": each("{n},{name},ANM"),
    "Moxfield CSV": '"Count","Tradelist Count","Name","Edition","Collector Number"\n'
    + each('"{n}","9","{name}","anm","12"'),
    "MPC Autofill CSV": "Quantity, Front, Front ID, Back\n" + each("{n}, {name}, , "),
    "arkham.build CSV": "code,quantity\nkelp,65\npacific-sardine,4\nzoo,1\nbreeding-program,3",
    "CSV with a code and a name": "code,Name,qty\n" + each("01,{name},{n}"),
    "Dextrous CSV": "id,Name,Front,Copies\n" + each("7,{name},face.png,{n}"),
    "CSV headed Card and Number": "Card,Number\n" + each("{name},{n}"),
    "CSV headed #": "#,Card\n" + each("{n},{name}"),
    "CSV with a row number": "#,Card,Qty\n" + each("7,{name},{n}"),
    "CSV in German": "Anzahl;Karte\n" + each("{n};{name}"),
    "CSV with a repeated note column": "Name,Qty,Note,Note\n" + each(" {name} , {n} ,a,b"),
    "CSV with formulas for text": "Name,Qty\n" + each('="{name}",={n}'),
    "CSV with a Deck column": "Deck,Name,Qty\nZoo,Kelp,65\nZoo,Pacific Sardine,4\nZoo,Zoo,1\n"
    "Alien,Breeding Program,3\nMaybe,Tuna,2",
    "CSV with Archidekt categories": "Quantity,Name,Category\n"
    + each("{n},{name},Food")
    + "\n2,Tuna,Maybeboard",
    "CSV with heading rows": "Name,Qty\nZoo,\nKelp,65\nPacific Sardine,4\nZoo,1\nAliens,\n"
    "Breeding Program,3\nMaybe,\nTuna,2",
    "CSV with a comment row": "Name,Qty\n# for Tuesday\n" + each("{name},{n}"),
    "CSV in a fence": "```csv\nName,Qty\n" + each("{name},{n}") + "\n```",
    "one column": "Name\n" + PLAIN,
    "old .cod": '<cockatrice_deck><zone name="main">'
    + each('<card number="{n}" price="0" name="{name}"/>', "")
    + "</zone></cockatrice_deck>",
    "new .cod": '<cockatrice_deck version="1"><lastLoadedTimestamp>Mon</lastLoadedTimestamp>'
    '<bannerCard providerId="">Orca</bannerCard><tags><tag>Fish</tag></tags><zone name="main">'
    + each('<card number="{n}" name="{name}" setShortName="ANM" collectorNumber="1"/>', "")
    + '</zone><zone name="tokens"><card number="1" name="Rabbit"/></zone><sideboard_plan>'
    "<name/><move_card_to_zone><card_name>Kelp</card_name></move_card_to_zone></sideboard_plan>"
    "</cockatrice_deck>",
    ".cod in a fence": '```xml\n<cockatrice_deck><zone name="main">'
    + each('<card number="{n}" name="{name}"/>', "")
    + "</zone></cockatrice_deck>\n```",
    ".dek": '<Deck xmlns="urn:example"><NetDeckID>0</NetDeckID>'
    + each('<Cards CatID="7" Quantity="{n}" Sideboard="false" Name="{name}"/>')
    + "</Deck>",
    ".o8d": '<deck game="0f38"><section name="R&amp;D / Stack" shared="False">'
    + each('<card qty="{n}" id="bc0f">{name}</card>')
    + "</section><notes><![CDATA[4 Orca <later>]]></notes></deck>",
    "JSON by name": json.dumps(CARDS),
    "JSON under a comment": f"// for Tuesday\n{json.dumps(CARDS, indent=2)}",
    "JSON by zone": json.dumps(ZONES),
    "JSON of a verdict": json.dumps({"legal": True, "zones": ZONES, "problems": []}),
    "JSON rows": json.dumps([{"Name": name, "qty": str(n)} for name, n in CARDS.items()]),
    "JSON lines of text": json.dumps(PLAIN.split("\n")),
    "JSON for the API": json.dumps({"name": "Cold seas", "list": PLAIN, "visibility": "public"}),
}


@pytest.mark.parametrize("dialect", LISTS)
def test_it_is_the_same_legal_deck(dialect):
    verdict = read(LISTS[dialect]).verdict
    assert (verdict.zones, verdict.problems) == (ZONES, [])


@pytest.mark.parametrize("dialect", [d for d, text in LISTS.items() if text[-1] not in ">}]`"])
def test_every_line_is_accounted_for(dialect):
    account = read(LISTS[dialect]).decklist.account
    assert [line.line for line in account] == list(range(1, LISTS[dialect].count("\n") + 2))
    assert not {"unknown", "problem"} & {line.kind for line in account}


@pytest.mark.parametrize(
    ("dialect", "title"),
    [
        ("Arena", "4 Seas"),
        ("Arena, named for a card", "Orca"),
        ("Forge", "Orca"),
        ("NetrunnerDB", "Cold seas"),
        ("NetrunnerDB Markdown", "Cold seas"),
        ("Jinteki", "Cold seas"),
        ("Cockatrice comments", "Cold seas"),
        ("title that holds a card's name", "Orca"),
        ("JSON for the API", "Cold seas"),
        ("Discord copy", ""),
    ],
)
def test_the_title_is_found(dialect, title):
    assert read(LISTS[dialect]).decklist.title == title


@pytest.mark.parametrize(
    "line",
    [
        "4 Sardine (Pacific)",
        "4x Sardine :Pacific",
        "Seal (wild one) 20",
        "Seal (2 foil)",
        "4 Seal - 9:41",
        "1. Seal",
        "2 Aliens",
    ],
)
def test_a_line_that_may_mean_something_else_is_a_problem(line):
    deck = read(f"4 Kelp\n{line}")
    assert deck.verdict.copies == {"kelp": 4}
    assert deck.decklist.account[1].needs_attention


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("Zoo (1)\nSeal x4", {"zoo": 1, "seal": 4}),
        ("Zoo 1\n4 Seal", {"zoo": 1, "seal": 4}),
        ("4 Seal (2 maybe)", {"seal": 4}),
        ("Companion\n1 Seal\n\nMaybe\n1 Seal", {"seal": 1}),
        ("Companion\n1 Seal\n1 Seal", {"seal": 2}),
        ("Maybe\nAnimals\n4 Seal\n\nResources\n4 Kelp\nMain\n1 Orca", {"orca": 1}),
        ("Qty,Name\n4,Seal,Leopard\n1,Kelp", {"kelp": 1}),
        ("Name,Qty\nSeal, King of Ice,4\nKelp,1", {"kelp": 1}),
        ('{"Kelp": 2, "Kelp": 3, "Seal": 1.5, "Orca": null, "Bush": true}', {"kelp": 5}),
        ('{"name": "Kelp", "count": 4}', {"kelp": 4}),
    ],
)
def test_it_counts_what_is_meant_and_no_more(text, copies):
    assert read(text).verdict.copies == copies


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (LISTS["Arena companion twice"], "Line 2: The companion"),
        (LISTS["Archidekt own categories"], "“Plants” was read as a heading"),
        (LISTS["cells with notes, no header"], "column 2 the counts"),
        (LISTS["CSV headed Card and Number"], "“Number” gave the counts"),
        ("```\n4 Kelp\n```\nwhat do you think", "outside the code fence"),
        ("Name,Qty,Zone\nKelp,4,maybee", "“maybee” is not"),
        ('{"list": "4 Kelp", "zones": {"main": {"kelp": 5}}}', "“zones” differs"),
        ('{"main": {"Kelp": 4}, "extras": {"Seal": 2}}', "“extras” was left out"),
    ],
    ids=range(8),
)
def test_an_assumption_is_told_of(text, notice):
    assert notice in read(text).verdict.notices[0]


def test_a_name_with_a_comma_needs_no_quotation_marks():
    release = made_up_release(made_up("king", name="Seal, King of Ice"), made_up("seal"))
    for text in ("Name,Qty,Note\nSeal, King of Ice,4,\nSeal,1,", "4 Seal, King of Ice\nSeal"):
        assert read(text, release).verdict.copies == {"king": 4, "seal": 1}


@pytest.mark.parametrize("title", ["**Orca Party**", "Name: Orca Party", "Orca Party\n"])
def test_a_title_inside_a_fence_beats_the_chat_above_it(title):
    deck = read(f"hey, my list!!\n```\n{title}\n{PLAIN}\n```")
    assert (deck.name, deck.verdict.legal) == ("Orca Party", True)
    assert deck.decklist.comments == ["hey, my list!!"]


@pytest.mark.parametrize("first", ["", "Resources (65)\n", "Main Deck\n"])
def test_a_title_may_stand_above_a_fence(first):
    deck = read(f"Orca Party\n```\n{first}{PLAIN}\n```")
    assert (deck.name, deck.verdict.legal) == ("Orca Party", True)
