"""Reading the exports as the programs do."""

import json
from collections import Counter
from io import BytesIO
from urllib.parse import urlsplit
from xml.etree import ElementTree

from PIL import Image, ImageChops

from cards.faces.face import screen_face
from decks.exports.formats import FORMATS


def saved_object(deck):
    return json.loads(FORMATS["tts"].write(deck))


def cards_in(pile):
    return pile.get("ContainedObjects", [pile])


def names_in(pile):
    return Counter(card["Nickname"] for card in cards_in(pile))


def sheets_in(saved):
    return {n: sheet for pile in saved["ObjectStates"] for n, sheet in pile["CustomDeck"].items()}


def database(client, release="0.56-playtest.1"):
    return ElementTree.fromstring(client.get(f"/releases/{release}/cockatrice.xml").content)


def by_name(root):
    return {card.findtext("name"): card for card in root.iter("card")}


def fetch(client, url):
    answer = client.get(urlsplit(url).path)
    assert answer.status_code == 200, url
    return Image.open(BytesIO(answer.content))


def slot_of(card, image, sheet):
    row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def look_alike(one, other):
    """But for the corners and JPEG's noise. One other letter or digit is a difference."""
    inner = (30, 30, 600, 850)
    difference = ImageChops.difference(*(image.convert("L").crop(inner) for image in (one, other)))
    return one.size == other.size and difference.getextrema()[1] < 64


def swatch_of(face):
    return tuple(bytes.fromhex(face.digest[:6]))


def shows_swatch(image, release, name):
    """But for JPEG's noise."""
    wanted = swatch_of(screen_face(release, release.pool.find(name)))
    found = image.getpixel((image.width // 2, image.height // 2))
    return all(abs(one - other) <= 4 for one, other in zip(found, wanted, strict=True))
