"""What a seat sees of cards that lie face down, or that a card makes a player reveal."""

from engine.animalia.rules.narration import narrate
from engine.animalia.table.display import position
from tests.engine.test_bot import played_turn


def test_nobody_sees_a_card_that_is_face_down():
    state = played_turn("""
        cards:
          Jay:
            is: 3/3
            abilities:
              - kind: triggered
                when: {event: enters}
                effects:
                  - do: set_aside
                    face_down: true
                    target: {choose: {type: card, controller: you, among: zoo}, pick: top}
        A: {hand: [Jay], zoo: [Moose]}""")
    for seat in (0, 1):
        view = position(state, seat)
        assert view["players"][0]["face_down"] == 1
        assert "Moose" not in str(view) + str([narrate(entry, seat) for entry in state.journal])


def test_only_what_is_exposed_is_seen():
    state = played_turn("""
        cards:
          Lamp:
            type: habitat
            abilities: [{kind: exposure, of: hand}, {kind: exposure, of: top}]
        A: {play: [Lamp], hand: [Orca], zoo: [Moose, Seal]}
        B: {hand: [Salmon]}""")
    theirs = position(state, 1)["players"][0]
    assert [card["name"] for card in theirs["revealed_hand"] + theirs["revealed_top"]] == [
        "Orca",
        "Moose",
    ]
    assert "Seal" not in str(theirs)
    assert "Salmon" not in str(position(state, 0))
