"""A site with private decks in it, tied in every way to things that are public."""

from uuid import UUID

from django.contrib.sessions.backends.db import SessionStore
from django.test import Client

from animalia_site.accounts import links
from animalia_site.accounts.links import reset_path
from animalia_site.accounts.models import Invitation, User
from cards.faces.images import image_path
from cards.pools.lookup import open_release
from decks.lab.kinds.goldfish import GoldfishSetup
from decks.lab.simulations import start_simulation
from decks.library.loading import deck_from_text, find_deck
from decks.library.saving import create_deck, fork_deck, update_deck
from decks.models import Deck, Revision, Simulation
from decks.online.cockatrice import write_database
from decks.online.pictures import Picture
from decks.online.reach import PictureHost
from decks.paper.recording import Entry, GivenDeck, record_game
from decks.play import playing
from decks.play.models import Table
from decks.play.starting import start_table
from decks.viewers import GUEST_KEY, Viewer

OPEN_LIST = "70 Kelp\n3 Breeding Program"
SECRET_LIST = "# hushcomment\n66 Kelp\n4 Minke\n3 Breeding Program"
SECRET_DETAILS = {
    "name": "Hushname",
    "description": "hushdescription",
    "tags": ["hushtag"],
    "note": "hushnote",
}
SECRET_WORDS = ["hushname", "hushdescription", "hushtag", "hushnote", "hushcomment"]
# "owner" owns the decks. "site-owner" runs the site, and a guest has a session but no account.
ROLES = {"owner": "player", "stranger": "player", "designer": "designer", "site-owner": "owner"}


class World:
    def __init__(self):
        self.release = open_release()
        users = {name: User.objects.create_user(name, role=role) for name, role in ROLES.items()}
        self.tokens = {name: user.issue_token() for name, user in users.items()}
        self.sessions = {name: _session_of(user) for name, user in users.items()}
        self.sessions["guest"] = _guest_session()
        self.author, self.reports = Viewer(users["owner"].pk), []
        self.places = self._decks() | self._rest(users["stranger"])
        self.places |= self._table(self.places["deck"])
        self.hidden = list(Deck.objects.filter(visibility="private").values_list("slug", flat=True))
        self.secrets = [*SECRET_WORDS, *self.hidden, *self.reports, self.places["table"]]

    def forget_secrets(self):
        """Leaves the site as it would be if nothing private had ever been made."""
        Simulation.objects.filter(pk__in=self.reports).delete()
        Table.objects.filter(pk=self.places["table"]).delete()
        Deck.objects.filter(slug__in=self.hidden).delete()
        first = Revision.objects.get(deck__slug=self.places["shared"], number=1)
        Revision.objects.filter(deck=first.deck, number=2).update(
            content=first.content, definitions=first.definitions, note="", **first.details
        )

    def _decks(self):
        author, open_list, secret = self.author, self._read(OPEN_LIST), self._read(SECRET_LIST)
        blank = {"description": "", "tags": []}
        origin = create_deck(open_list, author, "Origin", "public").slug

        # The private deck forks a public one, was public itself, and has a public fork.
        deck = fork_deck(self._open(origin), author, "Hushname", "public").slug
        early_report = self._play(deck)
        fork = fork_deck(self._open(deck), author, "Fork", "public").slug
        update_deck(deck, author, source=secret, visibility="private", **SECRET_DETAILS)

        # Revision 2 of this one is from before it was shared.
        shared = create_deck(open_list, author, "Shared").slug
        update_deck(shared, author, source=secret, **SECRET_DETAILS)
        update_deck(shared, author, source=open_list, name="Shared", visibility="public", **blank)

        older = self._read(SECRET_LIST, open_release(name="0.56"))
        return {
            "deck": deck,
            "origin": origin,
            "fork": fork,
            "shared": shared,
            "outdated": create_deck(older, author, **SECRET_DETAILS).slug,
            "guests": create_deck(secret, Viewer(guest="another guest"), **SECRET_DETAILS).slug,
            "nobodys": create_deck(secret, Viewer(), **SECRET_DETAILS).slug,
            "report": self._play(deck),
            "early_report": early_report,
            "past_report": self._play(f"{shared}@2"),
            "paper_game": self._record(deck, origin),
            "past_paper_game": self._record(f"{shared}@2", "whales"),
        }

    def _rest(self, stranger):
        # A release's first export records its pictures, which would count as a change.
        write_database(self.release, PictureHost.of(None))
        return {
            "picture": Picture.of_cards(self.release, [self.release.card("minke")]).path,
            "image": (image := image_path(self.release, self.release.card("minke"))),
            "portrait": image.replace(".png", ".portrait.png"),
            "release": self.release.name,
            "join": links.invite("player"),
            "invitation": Invitation.objects.get().pk,
            "reset": reset_path(stranger),
            "owner": self.author.user_id,
            "unknown": UUID(int=0),
        }

    def _table(self, deck):
        table = start_table([self._open(deck)], self.author, seed=1)
        kelp = playing.answer(table, 0, "done")["cards"]["kelp"]
        return {
            "table": str(table.pk),
            "table_image": kelp["image_url"],
            "table_portrait": kelp["portrait_url"],
        }

    def _read(self, text, release=None):
        return deck_from_text(text, release or self.release)

    def _open(self, reference):
        return find_deck(reference, self.release, self.author)

    def _record(self, *references):
        entry = Entry(tuple(map(GivenDeck, references)), 0, card_notes=(("seal", "Too slow"),))
        return record_game(entry, self.release, self.author)[0].pk

    def _play(self, reference):
        decks = [self._open(reference)]
        report = start_simulation(GoldfishSetup.of(decks, games=1), decks, self.author)
        self.reports.append(str(report.pk))
        return str(report.pk)


def _session_of(user):
    client = Client()
    client.force_login(user)
    return client.session.session_key


def _guest_session():
    session = SessionStore()
    session[GUEST_KEY] = "a guest"
    session.save()
    return session.session_key
