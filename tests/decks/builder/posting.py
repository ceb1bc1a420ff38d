from tests.decks.helpers import LEGAL

NEW = "/decks/new/"


def post(client, address=NEW, text=LEGAL, headers=None, **fields):
    """As a browser without scripts does."""
    form = {"name": "Colony", "visibility": "private", "revision": 1, "list": text}
    return client.post(address, form | fields, headers=headers)


def send(client, address=NEW, text=LEGAL, **fields):
    """As the page's script does."""
    return post(client, address, text, {"HX-Request": "true"}, **fields).json()


def stored(client, address):
    return client.get(address).context["draft"].text
