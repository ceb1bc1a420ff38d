"""By reader, small inputs of every form that it takes. The fuzzer starts from them."""

ROWS = (
    b'<row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c><c t="str"><v>%s</v></c></row>'
    b'<row><c t="str"><v>Orca</v></c><c r="B2" s="0" t="n"><f>1+1</f><v>2</v></c></row>'
)
SEEDS = {
    "decklist": [
        b"Name: Colony\n// a note\nZoo (70)\n66 Kelp\n4x Seal (M21) 12\n\nSB: 3 Breeding Program",
        b'```\n**Whales**\n- Orca x2\n1. Kelp (4)\nMaybeboard:\n2 "Odd"\n? what\nTotal: 6\n```',
        b"Companion\n1 Orca\n\nDeck\n1 Orca [Maybeboard{noDeck}] *F*\n# Animals\nSeal\t3",
        b'sep=;\nCount;Name;Zone;Deck\n4;Seal;main;A\n="2";"Kelp";maybe;A\n;Hi;comment;A',
        b"Seal,4,x\nKelp,6,y\nOrca,1,z",
        b'{"name":"A","game":"animalia","tags":["x"],"description":"d","comments":["c"],'
        b'"cards":[{"name":"Seal","count":4,"zone":"main"},"2 Kelp"],"sideboard":{"Orca":1}}',
        b'{"list":"4 Seal","zones":{"main":{"seal":4}},"unreadable":["\\u00e9"]}',
        b'<?xml version="1.0" encoding="UTF-8"?><cockatrice_deck><deckname>A</deckname><comments>'
        b'c</comments><zone name="main"><card number="4" name="Seal"/></zone></cockatrice_deck>',
        "4 Crèche\r\n".encode("utf-16"),
        "4 Crèche\r\n".encode("cp1252"),
        ROWS % b"Count",
    ],
    "search": [
        b'(t:animalia or kw:dive) -y:aquatic dmg>=3 o:"draw a" order:cv direction:desc',
        b'!"Orca" is:token unknown:damage eats:seal in:whales cost:kelp def<dmg',
        b"h:ocean power>2 migrate>=1 set:base icon:attack has:rulings",
    ],
    "cost": [
        b"2[Kelp] [Aquatic+Bird] [Exhaust]",
        b"2x Kelp, Small Aquatic + Bird; Any x3",
        b'{"Kelp": 2, "Small+Bird": 1}',
        b'[{"type": "Kelp", "count": 2}, ["Small", "Bird"]]',
    ],
    "card-file": [
        b'Name,Type,Cost,Stats,Yield,Keywords,Text\nOrca,Animal,2[Kelp],3/4,"Large x2",Hunt,Hi',
        b"Cards\nid;Card;Cost 1;Cost 2;Retired\nAnimals\nc1;Newt;Kelp;Bush;no\nTotal;1",
        b"Name,Habitat,Power,Endanger Level,Keywords\nEel,Ocean,3,2,Stealth 2",
        b"Name,Type,Migrate,Icons,Icon notes,Set\nEel,Deep,3,Attack,Attack: fed,Base",
        b"Card,Field,Value\nOrca,attack,9",
        b'{"pool_hash":"","format":{"yields":["Bird"]},"cards":[{"slug":"orca","damage":3,'
        b'"yield":{"Large":1},"abilities":[{"kind":"x"}],"sources":{"damage":"proposal"}}]}',
        b'{"animals":{"Orca":{"stats":{"attack":2},"name":"\\u00e9"}},"damage":{"Seal":3}}',
        b"---\ncards:\n- &a {name: Orca, damage: 3}\n- name: Newt\n  keywords: [Hunt]\n",
        ROWS % b"Damage",
    ],
}
