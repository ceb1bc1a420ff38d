openapi: 3.0.3
info:
  title: Animalia Workshop
  version: 0.1.0
  description: Cards, decks, proxy sheets and simulations. Errors are RFC 9457 problems.
paths:
  /api/v1/card-lookup/:
    get:
      operationId: cards_lookup
      description: Case, accents and punctuation never matter, but nothing is guessed.
      summary: Read many cards by name
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: name
        schema:
          type: array
          items:
            type: string
          minItems: 1
        description: A whole name or a slug. Repeat it for each card, up to a page's
          limit.
        required: true
        explode: true
        style: form
        examples:
          ThreeNames:
            value:
            - Orca
            - ice-krill
            - Unicorn
            summary: Three names
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardBatch'
              examples:
                OneOfTwoFound:
                  value:
                    results:
                    - slug: ice-krill
                      name: Ice Krill
                      type: animalia
                      cost: 2[Kelp]
                      damage: 1
                      defense: 1
                      corpse_value: null
                      yield:
                        Plankton: 2
                      keywords: null
                      family: null
                      species: null
                      traits: null
                      resource_types: null
                      basic: null
                      token: false
                      abilities: null
                      free_text: null
                      copy_limit: null
                      retired: false
                      game: animalia
                      other_names: []
                      text: ''
                      sources:
                        name: rulebook
                        type: rulebook
                        cost: rulebook
                        traits: unknown
                        abilities: unknown
                        damage: rulebook
                        defense: rulebook
                        corpse_value: unknown
                        yield: rulebook
                        keywords: unknown
                        family: unknown
                        species: unknown
                      rulings: []
                      url: http://localhost:8000/cards/ice-krill/?release=0.56
                      image_url: http://localhost:8000/faces/animalia/0.56/ice-krill.7c7398874d4eb30fe83f.png
                    not_found:
                    - Unicorn
                  summary: One of two found
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/card-notes/:
    get:
      operationId: card_notes_list
      description: For designers. They come from every release, the latest first.
      summary: List players' notes on cards
      parameters:
      - in: query
        name: card
        schema:
          type: string
        description: A card's slug. Without it, every card.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - paper-games
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NotePage'
              examples:
                OneNote:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - card: orca
                      name: Orca
                      note: Nothing could block it.
                      changed_since: false
                      played: '2026-03-14'
                      release: 0.56-playtest.1
                      author: null
                      decks: Whales against Frogs
                      result: Whales won by Corpse Value, on turn 11
                      game_notes: ''
                      game: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                  summary: One note
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/card-notes.{kind}:
    get:
      operationId: card_notes_download
      description: For designers. Text that could be read as a formula begins with
        an apostrophe.
      summary: Download the notes on cards as a spreadsheet
      parameters:
      - in: query
        name: card
        schema:
          type: string
        description: A card's slug. Without it, every card.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - paper-games
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
              examples:
                TheFirstColumns:
                  value: 'card,name,note

                    orca,Orca,''+1 Defense is too much

                    '
                  summary: The first columns
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/cards/:
    get:
      operationId: cards_list
      description: A query that cannot be read is 400 `bad_query`, with `position`
        (from 1), `length` and corrected queries as `suggestions`.
      summary: Search the cards
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      - in: query
        name: q
        schema:
          type: string
        description: A query in the [search language](/search/). Without it, every
          card.
        examples:
          AWord:
            value: krill
            summary: A word
          Fields:
            value: t:animalia y:aquatic dmg>=3 -kw:dive order:dmg
          TheFoodWeb:
            value: eats:"Ice Krill"
            summary: The food web
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardPage'
              examples:
                OneResult:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - slug: ice-krill
                      name: Ice Krill
                      type: animalia
                      cost: 2[Kelp]
                      damage: 1
                      defense: 1
                      corpse_value: null
                      yield:
                        Plankton: 2
                      keywords: null
                      family: null
                      species: null
                      traits: null
                      resource_types: null
                      basic: null
                      token: false
                      abilities: null
                      free_text: null
                      copy_limit: null
                      retired: false
                      game: animalia
                      other_names: []
                      text: ''
                      sources:
                        name: rulebook
                        type: rulebook
                        cost: rulebook
                        traits: unknown
                        abilities: unknown
                        damage: rulebook
                        defense: rulebook
                        corpse_value: unknown
                        yield: rulebook
                        keywords: unknown
                        family: unknown
                        species: unknown
                      rulings: []
                      url: http://localhost:8000/cards/ice-krill/?release=0.56
                      image_url: http://localhost:8000/faces/animalia/0.56/ice-krill.7c7398874d4eb30fe83f.png
                  summary: One result
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/cards/{slug}/:
    get:
      operationId: cards_retrieve
      summary: Read a card
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
        examples:
          Orca:
            value: orca
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
              examples:
                ACard:
                  value:
                    slug: ice-krill
                    name: Ice Krill
                    type: animalia
                    cost: 2[Kelp]
                    damage: 1
                    defense: 1
                    corpse_value: null
                    yield:
                      Plankton: 2
                    keywords: null
                    family: null
                    species: null
                    traits: null
                    resource_types: null
                    basic: null
                    token: false
                    abilities: null
                    free_text: null
                    copy_limit: null
                    retired: false
                    game: animalia
                    other_names: []
                    text: ''
                    sources:
                      name: rulebook
                      type: rulebook
                      cost: rulebook
                      traits: unknown
                      abilities: unknown
                      damage: rulebook
                      defense: rulebook
                      corpse_value: unknown
                      yield: rulebook
                      keywords: unknown
                      family: unknown
                      species: unknown
                    rulings: []
                    url: http://localhost:8000/cards/ice-krill/?release=0.56
                    image_url: http://localhost:8000/faces/animalia/0.56/ice-krill.7c7398874d4eb30fe83f.png
                  summary: A card
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/cards/named/:
    get:
      operationId: cards_named_retrieve
      description: Unless the name clearly means one card, the answer is 404 with
        `suggestions`.
      summary: Find a card by name
      parameters:
      - in: query
        name: fuzzy
        schema:
          type: string
        description: A name, which may be a former one, partial or misspelt.
        required: true
        examples:
          AMisspelling:
            value: humpbak
            summary: A misspelling
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
              examples:
                ACard:
                  value:
                    slug: ice-krill
                    name: Ice Krill
                    type: animalia
                    cost: 2[Kelp]
                    damage: 1
                    defense: 1
                    corpse_value: null
                    yield:
                      Plankton: 2
                    keywords: null
                    family: null
                    species: null
                    traits: null
                    resource_types: null
                    basic: null
                    token: false
                    abilities: null
                    free_text: null
                    copy_limit: null
                    retired: false
                    game: animalia
                    other_names: []
                    text: ''
                    sources:
                      name: rulebook
                      type: rulebook
                      cost: rulebook
                      traits: unknown
                      abilities: unknown
                      damage: rulebook
                      defense: rulebook
                      corpse_value: unknown
                      yield: rulebook
                      keywords: unknown
                      family: unknown
                      species: unknown
                    rulings: []
                    url: http://localhost:8000/cards/ice-krill/?release=0.56
                    image_url: http://localhost:8000/faces/animalia/0.56/ice-krill.7c7398874d4eb30fe83f.png
                  summary: A card
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/comparisons/:
    post:
      operationId: comparisons_create
      description: Both sides play the same seeds. Poll its `url` for the report.
        It needs no token.
      summary: Compare a deck before and after a change
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - simulations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewComparisonRequest'
            examples:
              AnUnsavedChange:
                value:
                  decks:
                  - whales
                  changes:
                  - 'Orca: damage = 6'
                summary: An unsaved change
              TwoDecks:
                value:
                  decks:
                  - whales
                  - bears
                  games: 200
                summary: Two decks
              TwoReleases:
                value:
                  decks:
                  - bears
                  from: 0.56-playtest.1
                  to: draft
                summary: Two releases
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/:
    get:
      operationId: decks_list
      description: The starters, then public decks and your own, most recently changed
        first.
      summary: List decks
      parameters:
      - in: query
        name: author
        schema:
          type: string
        description: A whole username.
        examples:
          Ada:
            value: ada
            summary: ada
      - in: query
        name: card
        schema:
          type: string
        description: Whole names or slugs, given like tags. All must be there.
        examples:
          IceKrill:
            value: Ice Krill
            summary: Ice Krill
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: name
        schema:
          type: string
        description: Words that are all in the name.
        examples:
          Whale:
            value: whale
            summary: whale
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      - in: query
        name: q
        schema:
          type: string
        description: Words, each in the name, a tag, a card or the author.
        examples:
          Orca:
            value: orca
            summary: orca
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: tag
        schema:
          type: string
        description: Whole tags, with commas between or repeated. All must be there.
        examples:
          Budget:
            value: budget
            summary: budget
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckPage'
              examples:
                OneDeck:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - slug: colony-k3v7qmx2hw5tzr4d
                      url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                      name: Colony
                      revision: 2
                      visibility: public
                      latest_revision: 2
                      saved: '2026-03-01T18:30:00+00:00'
                      starter: false
                      notes: ''
                      author: ada
                      description: Kelp and little else.
                      tags:
                      - budget
                      pinned_release: null
                      origin:
                        slug: whales
                        name: Whales
                        author: null
                        revision: null
                      list: '70 Kelp


                        3 Breeding Program

                        '
                      legal: true
                      release: 0.56-playtest.1
                      zones:
                        main:
                          kelp: 70
                        alien:
                          breeding-program: 3
                      problems: []
                      advice: []
                      notices: []
                  summary: One deck
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: decks_create
      description: An illegal deck is saved too, with its unknown cards and unreadable
        lines.
      summary: Save a deck
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDeckRequest'
            examples:
              APublicDeck:
                value:
                  name: Colony
                  list: '66 Kelp

                    4 Seal'
                  visibility: public
                  tags:
                  - budget
                summary: A public deck
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              examples:
                Saved:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    visibility: public
                    latest_revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    starter: false
                    notes: ''
                    author: ada
                    description: Kelp and little else.
                    tags:
                    - budget
                    pinned_release: null
                    origin:
                      slug: whales
                      name: Whales
                      author: null
                      revision: null
                    list: '70 Kelp


                      3 Breeding Program

                      '
                    legal: true
                    release: 0.56-playtest.1
                    zones:
                      main:
                        kelp: 70
                      alien:
                        breeding-program: 3
                    problems: []
                    advice: []
                    notices: []
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/:
    get:
      operationId: decks_retrieve
      summary: Read a deck
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 1
        description: Without it, the latest.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              examples:
                AForkOfAStarter:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    visibility: public
                    latest_revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    starter: false
                    notes: ''
                    author: ada
                    description: Kelp and little else.
                    tags:
                    - budget
                    pinned_release: null
                    origin:
                      slug: whales
                      name: Whales
                      author: null
                      revision: null
                    list: '70 Kelp


                      3 Breeding Program

                      '
                    legal: true
                    release: 0.56-playtest.1
                    zones:
                      main:
                        kelp: 70
                      alien:
                        breeding-program: 3
                    problems: []
                    advice: []
                    notices: []
                  summary: A fork of a starter
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    patch:
      operationId: decks_partial_update
      description: Each change makes a revision.
      summary: Change a deck
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckChangeRequest'
            examples:
              ANewList,WithANote:
                value:
                  list: '68 Kelp

                    2 Orca'
                  note: Trying Orca
                  revision: 1
                summary: A new list, with a note
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              examples:
                AForkOfAStarter:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    visibility: public
                    latest_revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    starter: false
                    notes: ''
                    author: ada
                    description: Kelp and little else.
                    tags:
                    - budget
                    pinned_release: null
                    origin:
                      slug: whales
                      name: Whales
                      author: null
                      revision: null
                    list: '70 Kelp


                      3 Breeding Program

                      '
                    legal: true
                    release: 0.56-playtest.1
                    zones:
                      main:
                        kelp: 70
                      alien:
                        breeding-program: 3
                    problems: []
                    advice: []
                    notices: []
                  summary: A fork of a starter
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    delete:
      operationId: decks_destroy
      summary: Delete a deck
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/changes/:
    get:
      operationId: decks_changes_retrieve
      description: Between the last edit of its list and the release that it opens
        in.
      summary: Which of a deck's cards changed
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 1
        description: Without it, the latest.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckCardChanges'
              examples:
                ADesigner'sCard:
                  value:
                    edited_in: '0.57'
                    release: '0.58'
                    cards:
                    - slug: newt
                      name: Newt
                      change: changed
                      fields:
                      - field: damage
                        nature: game
                        before:
                          value: 2
                          text: '2'
                          source: edits
                        after:
                          value: 3
                          text: '3'
                          source: edits
                  summary: A designer's card
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/changes/seen/:
    post:
      operationId: decks_changes_seen_create
      description: Like an edit that leaves the list as it is.
      summary: Mark the cards' changes as seen
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeenRevisionRequest'
            examples:
              UnlessItHasBeenSavedSince:
                value:
                  revision: 4
                summary: Unless it has been saved since
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              examples:
                AForkOfAStarter:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    visibility: public
                    latest_revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    starter: false
                    notes: ''
                    author: ada
                    description: Kelp and little else.
                    tags:
                    - budget
                    pinned_release: null
                    origin:
                      slug: whales
                      name: Whales
                      author: null
                      revision: null
                    list: '70 Kelp


                      3 Breeding Program

                      '
                    legal: true
                    release: 0.56-playtest.1
                    zones:
                      main:
                        kelp: 70
                      alien:
                        breeding-program: 3
                    problems: []
                    advice: []
                    notices: []
                  summary: A fork of a starter
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/export/:
    get:
      operationId: decks_export
      description: 'The order is fixed, and the file reads back as the same deck,
        except for `tts`.


        That is a saved object for Tabletop Simulator. It points at pictures on this
        site,

        which every player must be able to reach.'
      summary: Download a deck
      parameters:
      - in: query
        name: format
        schema:
          type: string
          enum:
          - cod
          - csv
          - json
          - text
          - tts
          default: text
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 1
        description: Without it, the latest.
      - in: path
        name: slug
        schema:
          type: string
        required: true
        examples:
          AStarter:
            value: whales
            summary: A starter
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          headers:
            Animalia-Picture-Reach:
              schema:
                type: string
              description: 'With a file that points at pictures here, who can fetch
                them, judging by the address: `loopback` (this computer), `private`
                (its network) or `public`.'
          content:
            text/plain:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
              examples:
                CSV:
                  value: "Count,Name,Zone,Deck\r\n66,Kelp,main,Colony\r\n4,Seal,main,Colony\r\
                    \n"
            application/json:
              schema:
                type: object
                additionalProperties: {}
            application/xml:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/forks/:
    get:
      operationId: decks_forks_list
      description: The public ones and your own.
      summary: List a deck's forks
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckPage'
              examples:
                OneDeck:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - slug: colony-k3v7qmx2hw5tzr4d
                      url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                      name: Colony
                      revision: 2
                      visibility: public
                      latest_revision: 2
                      saved: '2026-03-01T18:30:00+00:00'
                      starter: false
                      notes: ''
                      author: ada
                      description: Kelp and little else.
                      tags:
                      - budget
                      pinned_release: null
                      origin:
                        slug: whales
                        name: Whales
                        author: null
                        revision: null
                      list: '70 Kelp


                        3 Breeding Program

                        '
                      legal: true
                      release: 0.56-playtest.1
                      zones:
                        main:
                          kelp: 70
                        alien:
                          breeding-program: 3
                      problems: []
                      advice: []
                      notices: []
                  summary: One deck
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: decks_forks_create
      description: Your own copy of its list, tags, description and pin, without its
        history.
      summary: Fork a deck
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 1
        description: Without it, the latest.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewForkRequest'
            examples:
              UnderANewName:
                value:
                  name: Faster whales
                summary: Under a new name
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              examples:
                Saved:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    visibility: public
                    latest_revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    starter: false
                    notes: ''
                    author: ada
                    description: Kelp and little else.
                    tags:
                    - budget
                    pinned_release: null
                    origin:
                      slug: whales
                      name: Whales
                      author: null
                      revision: null
                    list: '70 Kelp


                      3 Breeding Program

                      '
                    legal: true
                    release: 0.56-playtest.1
                    zones:
                      main:
                        kelp: 70
                      alien:
                        breeding-program: 3
                    problems: []
                    advice: []
                    notices: []
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/numbers/:
    get:
      operationId: decks_numbers_retrieve
      description: Types, supply against demand, and the Corpse Value exposed to direct
        hits.
      summary: Read a deck's numbers
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 1
        description: Without it, the latest.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - numbers
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckNumbers'
              examples:
                TheNumbersOfNineBushes:
                  value:
                    release: 0.56-playtest.1
                    zoo_size: 9
                    aliens: 0
                    unread_lines: []
                    types:
                    - type: resource
                      label: Resource
                      copies:
                        value: 9
                        at_least: 9
                        proposed: 0
                        cards:
                        - card: bush
                          name: Bush
                          copies: 9
                          each: 1
                          proposed: false
                        unknown: []
                    resources:
                    - label: Bush
                      supply:
                        value: 9
                        at_least: 9
                        proposed: 0
                        cards:
                        - card: bush
                          name: Bush
                          copies: 9
                          each: 1
                          proposed: false
                        unknown: []
                      demand:
                        value: 0
                        at_least: 0
                        proposed: 0
                        cards: []
                        unknown: []
                      largest: 0
                      largest_is_proposed: false
                      tokens: []
                    yields: []
                    other_costs: []
                    exposure:
                      total:
                        value: 0
                        at_least: 0
                        proposed: 0
                        cards: []
                        unknown: []
                      per_damage: 0.0
                      victory_target: 40
                      by_value: []
                      target_by_damage:
                      - 0.0
                      - 0.0
                      - 0.0
                      even_chance_at: null
                    food_web_url: null
                  summary: The numbers of nine Bushes
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/printed/:
    get:
      operationId: decks_printed_retrieve
      description: 404 with `never_printed` if you have not. Each user has their own
        record.
      summary: When you last marked a deck as printed
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - proxies
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrintRecord'
              examples:
                PrintedAtRevision3:
                  value:
                    printed: '2026-03-01T18:30:00+00:00'
                    release: '0.56'
                    revision: 3
                    owner: Ann
                  summary: Printed at revision 3
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    put:
      operationId: decks_printed_update
      description: Send the query that you printed with. `since=@printed` then starts
        from here.
      summary: Mark a deck as printed
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: seen
        schema:
          type: string
        description: The plan's `digest`. If the deck has changed since, it is a 409.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - proxies
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrintRecord'
              examples:
                PrintedAtRevision3:
                  value:
                    printed: '2026-03-01T18:30:00+00:00'
                    release: '0.56'
                    revision: 3
                    owner: Ann
                  summary: Printed at revision 3
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    delete:
      operationId: decks_printed_destroy
      description: The deck itself is untouched.
      summary: Forget that you printed a deck
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - proxies
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/proxies.pdf:
    get:
      operationId: decks_proxies_retrieve
      description: Its cards, and the markers, tokens and counters that it needs at
        the table.
      summary: Print a starter or a saved deck
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: deck
        schema:
          type: array
          items:
            type: string
        description: 'A further deck: SLUG or SLUG@N.'
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 1
        description: Without it, the latest.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - proxies
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          headers:
            Animalia-Legal:
              schema:
                type: boolean
              description: An illegal deck still prints, with a warning in the sheets'
                margins.
            Animalia-Sheets:
              schema:
                type: integer
              description: Sheets of paper.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/revisions/:
    get:
      operationId: decks_revisions_list
      description: Newest first. Only its owner sees those from before it was last
        opened wider.
      summary: List a deck's revisions
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevisionPage'
              examples:
                OneRevision:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - slug: colony-k3v7qmx2hw5tzr4d
                      url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                      name: Colony
                      revision: 2
                      saved: '2026-03-01T18:30:00+00:00'
                      note: Trying Orca
                      autosave: false
                      restored_from: null
                      difference:
                        cards_in:
                        - slug: orca
                          name: Orca
                          zone: main
                          before: 0
                          after: 2
                        cards_out:
                        - slug: kelp
                          name: Kelp
                          zone: main
                          before: 70
                          after: 68
                        totals:
                          in: 2
                          out: 2
                          shared: 68
                      other_changes:
                      - Made public.
                      list: '68 Kelp

                        2 Orca

                        '
                  summary: One revision
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/revisions/{number}/:
    get:
      operationId: decks_revisions_retrieve
      description: For its verdict, read the deck with `?revision=`.
      summary: Read a revision
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Revision'
              examples:
                TwoOrcaForTwoKelp:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    note: Trying Orca
                    autosave: false
                    restored_from: null
                    difference:
                      cards_in:
                      - slug: orca
                        name: Orca
                        zone: main
                        before: 0
                        after: 2
                      cards_out:
                      - slug: kelp
                        name: Kelp
                        zone: main
                        before: 70
                        after: 68
                      totals:
                        in: 2
                        out: 2
                        shared: 68
                    other_changes:
                    - Made public.
                    list: '68 Kelp

                      2 Orca

                      '
                  summary: Two Orca for two Kelp
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    patch:
      operationId: decks_revisions_partial_update
      description: The rest of a revision never changes.
      summary: Write a revision's note
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteRequest'
            examples:
              ANote:
                value:
                  note: Won three of four games
                summary: A note
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Revision'
              examples:
                TwoOrcaForTwoKelp:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    note: Trying Orca
                    autosave: false
                    restored_from: null
                    difference:
                      cards_in:
                      - slug: orca
                        name: Orca
                        zone: main
                        before: 0
                        after: 2
                      cards_out:
                      - slug: kelp
                        name: Kelp
                        zone: main
                        before: 70
                        after: 68
                      totals:
                        in: 2
                        out: 2
                        shared: 68
                    other_changes:
                    - Made public.
                    list: '68 Kelp

                      2 Orca

                      '
                  summary: Two Orca for two Kelp
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/{slug}/revisions/{number}/restore/:
    post:
      operationId: decks_revisions_restore_create
      description: Saves its list as a new revision. The name, visibility and other
        details stay.
      summary: Restore a revision
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestorationRequest'
            examples:
              UnlessItHasBeenSavedSince:
                value:
                  revision: 4
                summary: Unless it has been saved since
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
              examples:
                AForkOfAStarter:
                  value:
                    slug: colony-k3v7qmx2hw5tzr4d
                    url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                    name: Colony
                    revision: 2
                    visibility: public
                    latest_revision: 2
                    saved: '2026-03-01T18:30:00+00:00'
                    starter: false
                    notes: ''
                    author: ada
                    description: Kelp and little else.
                    tags:
                    - budget
                    pinned_release: null
                    origin:
                      slug: whales
                      name: Whales
                      author: null
                      revision: null
                    list: '70 Kelp


                      3 Breeding Program

                      '
                    legal: true
                    release: 0.56-playtest.1
                    zones:
                      main:
                        kelp: 70
                      alien:
                        breeding-program: 3
                    problems: []
                    advice: []
                    notices: []
                  summary: A fork of a starter
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/compare/:
    get:
      operationId: decks_compare
      description: What to put in and take out to turn the first into the second.
      summary: Compare two decks or revisions
      parameters:
      - in: query
        name: from
        schema:
          type: string
        description: A deck's slug, SLUG@N for a revision, or its link.
        required: true
        examples:
          Whales:
            value: whales
            summary: whales
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: to
        schema:
          type: string
        description: The same, for the deck that it becomes.
        required: true
        examples:
          Bears:
            value: bears
            summary: bears
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckComparison'
              examples:
                TwoRevisions:
                  value:
                    from:
                      slug: colony-k3v7qmx2hw5tzr4d
                      url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=1
                      name: Colony
                      revision: 1
                    to:
                      slug: colony-k3v7qmx2hw5tzr4d
                      url: https://example.org/decks/colony-k3v7qmx2hw5tzr4d/?revision=2
                      name: Colony
                      revision: 2
                    cards_in:
                    - slug: orca
                      name: Orca
                      zone: main
                      before: 0
                      after: 2
                    cards_out:
                    - slug: kelp
                      name: Kelp
                      zone: main
                      before: 70
                      after: 68
                    totals:
                      in: 2
                      out: 2
                      shared: 68
                    unchanged: []
                  summary: Two revisions
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/convert/:
    post:
      operationId: decks_convert
      description: It takes what validation takes, needs no token and saves nothing.
      summary: Write a decklist in another format
      parameters:
      - in: query
        name: encoding
        schema:
          type: string
        description: Of a file that is neither Unicode nor Windows-1252.
      - in: query
        name: format
        schema:
          type: string
          enum:
          - cod
          - csv
          - json
          - text
          - tts
          default: text
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - decks
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            examples:
              AFifthSeal:
                value: '65 Kelp

                  5 Seal

                  3 Breeding Program'
                summary: A fifth Seal
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          headers:
            Animalia-Picture-Reach:
              schema:
                type: string
              description: 'With a file that points at pictures here, who can fetch
                them, judging by the address: `loopback` (this computer), `private`
                (its network) or `public`.'
          content:
            text/plain:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
              examples:
                CSV:
                  value: "Count,Name,Zone,Deck\r\n66,Kelp,main,Colony\r\n4,Seal,main,Colony\r\
                    \n"
            application/json:
              schema:
                type: object
                additionalProperties: {}
            application/xml:
              schema:
                type: string
                format: binary
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/export/:
    get:
      operationId: decks_export_all
      description: A ZIP file with a folder for each format, and `index.csv`, which
        lists the decks.
      summary: Download all of your decks
      parameters:
      - in: query
        name: format
        schema:
          type: string
          enum:
          - cod
          - csv
          - json
          - text
          - tts
        description: Without it, both text and JSON.
        examples:
          ForCockatrice:
            value: cod
            summary: For Cockatrice
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - decks
      security:
      - tokenAuth: []
      responses:
        '200':
          headers:
            Animalia-Picture-Reach:
              schema:
                type: string
              description: 'With a file that points at pictures here, who can fetch
                them, judging by the address: `loopback` (this computer), `private`
                (its network) or `public`.'
          content:
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/random/:
    get:
      operationId: decks_random
      description: 'For the Boss game. It needs no token and saves nothing.


        If the release''s cards allow no such deck, the error is `no_legal_deck`.'
      summary: Deal a random legal deck
      parameters:
      - in: query
        name: boss
        schema:
          type: string
          minLength: 1
        description: The name or slug of the Boss to build for.
      - in: query
        name: game
        schema:
          type: string
        required: true
        examples:
          TheBossGame:
            value: boss
            summary: The Boss game
      - in: query
        name: habitat
        schema:
          type: string
          minLength: 1
        description: Without it, any that allows a deck.
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: seed
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
        description: Without it, a new one.
      tags:
      - decks
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RandomDeck'
              examples:
                AnOceanDeck:
                  value:
                    seed: 7
                    list: 'Boss

                      1 Ancient Whale


                      3 Barracuda

                      3 Green Turtle

                      3 Hermit Crab

                      3 Spinner Dolphin

                      3 Swordfish

                      '
                    legal: true
                    release: demo.1
                    zones:
                      main:
                        barracuda: 3
                        green-turtle: 3
                        hermit-crab: 3
                        spinner-dolphin: 3
                        swordfish: 3
                      boss:
                        ancient-whale: 1
                    problems: []
                    advice: []
                    notices: []
                  summary: An Ocean deck
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/decks/validate/:
    post:
      operationId: decks_validate
      description: 'The body is text, CSV, XLSX, JSON, .cod, .dek or .o8d, under any
        content type.


        The status is 200 whether the deck is legal or not. It needs no token.'
      summary: Check a decklist
      parameters:
      - in: query
        name: encoding
        schema:
          type: string
        description: Of a file that is neither Unicode nor Windows-1252.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - decks
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            examples:
              AFifthSeal:
                value: '65 Kelp

                  5 Seal

                  3 Breeding Program'
                summary: A fifth Seal
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListVerdict'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/:
    get:
      operationId: draft_read
      summary: Read the draft's revision, format and layers
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    patch:
      operationId: draft_update
      description: Needs a designer's token.
      summary: Change the format or the layers
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DraftPatchRequest'
            examples:
              ChangeTheFormatOrTheLayers:
                value:
                  format:
                    victory_target: 30
                  layers:
                  - name: trial
                    enabled: false
                  reason: After the playtest.
                  based_on: 0
                summary: Change the format or the layers
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/cards/:
    post:
      operationId: draft_cards_create
      description: Needs a designer's token.
      summary: Add a card
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCardRequest'
            examples:
              AddACard:
                value:
                  values:
                    name: Sea Otter
                    type: animalia
                    cost: 2[Kelp]
                    yield:
                      Small: 1
                  reason: Kelp decks need an early animal.
                summary: Add a card
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/cards/{slug}/:
    get:
      operationId: draft_cards_read
      summary: Read a card with its overrides
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: slug
        schema:
          type: string
        required: true
        examples:
          Orca:
            value: orca
      tags:
      - draft
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DraftCard'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    patch:
      operationId: draft_cards_update
      description: Needs a designer's token.
      summary: Edit a card
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: slug
        schema:
          type: string
        required: true
        examples:
          Orca:
            value: orca
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardPatchRequest'
            examples:
              EditACard:
                value:
                  values:
                    damage: 6
                  names:
                  - name: Schwertwal
                    language: de
                  reason: After the playtest.
                  based_on: 0
                summary: Edit a card
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/cards/{slug}/artwork/:
    put:
      operationId: draft_artwork_set
      description: The body is a PNG, JPEG, WebP, GIF, TIFF or BMP picture, or a form
        with one file.
      summary: Give a card a picture
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: layer
        schema:
          type: string
          default: edits
      - in: query
        name: reason
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - draft
      requestBody:
        content:
          image/*:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Artwork'
              examples:
                Orca:
                  value:
                    artwork: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
                    image_url: https://cards.example/faces/animalia/draft/orca.5d41402abc4b2a76b971.png
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    delete:
      operationId: draft_artwork_remove
      description: The picture stays in the releases that have it.
      summary: Take a card's picture off
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: layer
        schema:
          type: string
          default: edits
      - in: query
        name: reason
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - draft
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Artwork'
              examples:
                Orca:
                  value:
                    artwork: null
                    image_url: https://cards.example/faces/animalia/draft/orca.5d41402abc4b2a76b971.png
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/cards/{slug}/history/:
    get:
      operationId: draft_cards_history
      summary: Read a card's last 50 changes
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: slug
        schema:
          type: string
        required: true
        examples:
          Orca:
            value: orca
      tags:
      - draft
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/HistoryEntry'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/changes/:
    get:
      operationId: draft_changes_list
      summary: List the draft's changes, newest first
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      tags:
      - draft
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DraftChangePage'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: draft_changes_create
      description: Needs a designer's token.
      summary: Make several edits as one change
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              MakeSeveralEditsAsOneChange:
                value:
                  cards:
                  - slug: orca
                    confirm:
                    - damage
                  - values:
                      name: Sea Otter
                      type: animalia
                      cost: 2[Kelp]
                      yield:
                        Small: 1
                  reason: After the playtest.
                  based_on: 0
                summary: Make several edits as one change
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/changes/{id}/revert/:
    post:
      operationId: draft_changes_revert
      description: Needs a designer's token.
      summary: Revert a change
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        examples:
          AnId:
            value: 0b0f8c1e-6d0a-4a3e-9a55-3f6f2a7c9d10
            summary: An id
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevertRequest'
            examples:
              RevertAChange:
                value:
                  reason: Too strong.
                summary: Revert a change
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/changes/preview/:
    post:
      operationId: draft_changes_preview
      description: Needs a designer's token.
      summary: See what a change would do
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchPreviewRequest'
            examples:
              SeeWhatAChangeWouldDo:
                value:
                  cards:
                  - slug: orca
                    confirm:
                    - damage
                  - values:
                      name: Sea Otter
                      type: animalia
                      cost: 2[Kelp]
                      yield:
                        Small: 1
                summary: See what a change would do
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DraftPreview'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/imports/:
    post:
      operationId: draft_import
      description: Without `preview` nothing is written. If the draft, the files or
        the options have changed since that preview, the answer is 409.
      summary: Preview card files, or apply a preview
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
              examples:
                APreview:
                  value:
                    preview: 3f1c9a7be02d4c55a1b86e90
                    ready: true
                    applied: false
                    changes_draft: true
                    change: null
                    is_shown: false
                    needs_baseline: false
                    remembers:
                      columns: 0
                      ids: 0
                    files:
                    - name: a.csv
                      layer: edits
                      rows: 1
                      columns:
                      - header: Name
                        field: name
                        example: Orca
                        mapped: false
                      - header: Attack
                        field: damage
                        example: '7'
                        mapped: false
                      ignored_columns: []
                    changed:
                    - slug: orca
                      name: Orca
                      fields:
                      - field: damage
                        label: Damage
                        kind: changed
                        before:
                          value: 6
                          text: '6'
                          source: proposal
                        after:
                          value: 7
                          text: '7'
                          source: edits
                    errors: []
                    added: []
                    unchanged: []
                    removed: []
                    format: []
                    unknown_yields: []
                    unknown_keywords: []
                    near_misses: []
                    contradictions: []
                    hidden: []
                    unplayable: []
                    lacking: []
                    notices: []
                  summary: A preview
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/rulings/:
    post:
      operationId: draft_rulings_create
      description: Needs a designer's token.
      summary: Add a ruling
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRulingRequest'
            examples:
              AddARuling:
                value:
                  cards:
                  - orca
                  text: Its cost is paid all at once.
                  reason: Often asked.
                summary: Add a ruling
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/rulings/{id}/:
    put:
      operationId: draft_rulings_update
      description: Needs a designer's token.
      summary: Rewrite a ruling
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        examples:
          AnId:
            value: 0b0f8c1e-6d0a-4a3e-9a55-3f6f2a7c9d10
            summary: An id
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingPutRequest'
            examples:
              RewriteARuling:
                value:
                  reason: Often asked.
                  based_on: 0
                  cards:
                  - orca
                  text: Its cost is paid all at once.
                summary: Rewrite a ruling
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    delete:
      operationId: draft_rulings_delete
      summary: Remove a ruling
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        examples:
          AnId:
            value: 0b0f8c1e-6d0a-4a3e-9a55-3f6f2a7c9d10
            summary: An id
      - in: query
        name: reason
        schema:
          type: string
        required: true
        examples:
          Why:
            value: Outdated
      tags:
      - draft
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/draft/starters/{slug}/:
    put:
      operationId: draft_starters_update
      description: For designers. Read it back at `decks/{slug}/?release=draft`.
      summary: Add or replace a starter
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - draft
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StarterRequest'
            examples:
              ARealList:
                value:
                  name: Whales
                  list: '66 Kelp

                    4 Minke

                    3 Breeding Program'
                summary: A real list
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/food-web/:
    get:
      operationId: food_web_retrieve
      description: What can help pay for what, in a release or a deck, from the lowest
        level up.
      summary: Read the food web
      parameters:
      - in: query
        name: deck
        schema:
          type: string
        description: A starter, or a deck that the caller may see.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: q
        schema:
          type: string
        description: A search, to keep only the cards that it finds.
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoodWeb'
              examples:
                OneCardOfAStarter:
                  value:
                    release: 0.56-playtest.1
                    deck: whales
                    omitted: 0
                    cards:
                    - slug: ice-krill
                      name: Ice Krill
                      copies: 2
                      level: 2
                      staple: Kelp
                      needs:
                      - food: Kelp
                        count: 2
                        proposed: false
                      supplies:
                      - food: Plankton
                        proposed: false
                  summary: One card of a starter
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/glossary/:
    get:
      operationId: glossary_list
      description: Keywords, symbols and terms, with the release's own numbers and
        Yields.
      summary: Read the glossary
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/GlossaryEntry'
              examples:
                AKeyword:
                  value:
                  - slug: prowl
                    term: Prowl
                    section: Keywords
                    meaning: It stays ready when it attacks.
                    search: kw:prowl
                  summary: A keyword
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/hands/:
    post:
      operationId: hands_create
      description: To take the mulligan, ask again with the answer's `seed`, and `redraw`.
      summary: Deal a sample hand
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - numbers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandQuestionRequest'
            examples:
              RedrawTwoCardsOfAZooOfKelp:
                value:
                  list: 70 Kelp
                  seed: 7
                  redraw:
                  - 1
                  - 4
                  turns: 1
                summary: Redraw two cards of a Zoo of Kelp
              ARandomHandOfAStarter:
                value:
                  deck: whales
                summary: A random hand of a starter
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SampleHand'
              examples:
                AHandOfKelp:
                  value:
                    release: 0.56-playtest.1
                    seed: 7
                    seat: first
                    opening:
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    redraw:
                    - 1
                    - 4
                    kept:
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    replacements:
                    - card: kelp
                      name: Kelp
                    - card: kelp
                      name: Kelp
                    draws:
                    - turn: 1
                      cards:
                      - card: kelp
                        name: Kelp
                    aliens: []
                    zoo_size: 62
                    ended: false
                  summary: A hand of Kelp
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/impact/:
    get:
      operationId: impact_retrieve
      description: Changed cards, legality and advice, for the starters, public decks
        and the caller's.
      summary: List what a change does to every deck, without games
      parameters:
      - in: query
        name: changes
        schema:
          type: array
          items:
            type: string
        description: Unsaved changes in words, tried on top of `to`. Repeat it for
          each.
        examples:
          ARule:
            value:
            - victory at 30
            summary: A rule
      - in: query
        name: from
        schema:
          type: string
        description: The release before. By default, the same as `to`.
        examples:
          '0.56':
            value: '0.56'
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: to
        schema:
          type: string
        description: The release after, or `draft`. By default, the request's release.
      tags:
      - simulations
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImpactOutline'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: impact_create
      description: Its report adds each deck's shift in speed and win rate to what
        GET lists.
      summary: Play every deck before and after a change
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - simulations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewImpactRequest'
            examples:
              TheDraft:
                value:
                  from: 0.56-playtest.1
                  to: draft
                summary: The draft
              AnUnsavedChange:
                value:
                  changes:
                  - victory at 30
                  games: 100
                summary: An unsaved change
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/numbers/:
    post:
      operationId: numbers_create
      description: The same for the decklist in the body. It needs no token and saves
        nothing.
      summary: Work out a decklist's numbers
      parameters:
      - in: query
        name: encoding
        schema:
          type: string
        description: Of a file that is neither Unicode nor Windows-1252.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - numbers
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            examples:
              NineBushes:
                value: 9 Bush
                summary: Nine Bushes
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckNumbers'
              examples:
                TheNumbersOfNineBushes:
                  value:
                    release: 0.56-playtest.1
                    zoo_size: 9
                    aliens: 0
                    unread_lines: []
                    types:
                    - type: resource
                      label: Resource
                      copies:
                        value: 9
                        at_least: 9
                        proposed: 0
                        cards:
                        - card: bush
                          name: Bush
                          copies: 9
                          each: 1
                          proposed: false
                        unknown: []
                    resources:
                    - label: Bush
                      supply:
                        value: 9
                        at_least: 9
                        proposed: 0
                        cards:
                        - card: bush
                          name: Bush
                          copies: 9
                          each: 1
                          proposed: false
                        unknown: []
                      demand:
                        value: 0
                        at_least: 0
                        proposed: 0
                        cards: []
                        unknown: []
                      largest: 0
                      largest_is_proposed: false
                      tokens: []
                    yields: []
                    other_costs: []
                    exposure:
                      total:
                        value: 0
                        at_least: 0
                        proposed: 0
                        cards: []
                        unknown: []
                      per_damage: 0.0
                      victory_target: 40
                      by_value: []
                      target_by_damage:
                      - 0.0
                      - 0.0
                      - 0.0
                      even_chance_at: null
                    food_web_url: null
                  summary: The numbers of nine Bushes
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/odds/:
    post:
      operationId: odds_create
      description: The exact chance that every group is met by a turn, on either seat.
        It saves nothing.
      summary: Work out the odds of drawing cards
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - numbers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsQuestionRequest'
            examples:
              ASingleSeal:
                value:
                  list: '69 Kelp

                    1 Seal'
                  groups:
                  - cards:
                    - Seal
                  turn: 0
                summary: A single Seal
              TwoKelpAndAKrill:
                value:
                  deck: whales
                  groups:
                  - at_least: 2
                    cards:
                    - kelp
                  - q: name:krill
                summary: Two Kelp and a Krill
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
              examples:
                ASingleSeal,With`byTurn`CutShort:
                  value:
                    release: 0.56-playtest.1
                    zoo_size: 70
                    question: 1 Seal
                    groups:
                    - at_least: 1
                      label: 1 Seal
                      copies: 1
                      cards:
                        seal: 1
                    overlap: separate
                    notes: []
                    turn: 0
                    first:
                      cards: 7
                      keep:
                        value: 0.1
                        exact: 1/10
                      mulligan:
                        value: 0.2
                        exact: 1/5
                    second:
                      cards: 7
                      keep:
                        value: 0.1
                        exact: 1/10
                      mulligan:
                        value: 0.2
                        exact: 1/5
                    by_turn:
                    - turn: 0
                      first:
                        cards: 7
                        keep:
                          value: 0.1
                          exact: 1/10
                        mulligan:
                          value: 0.2
                          exact: 1/5
                      second:
                        cards: 7
                        keep:
                          value: 0.1
                          exact: 1/10
                        mulligan:
                          value: 0.2
                          exact: 1/5
                  summary: A single Seal, with `by_turn` cut short
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/paper-games/:
    get:
      operationId: paper_games_list
      description: Your own, the latest first. A designer may ask for everyone's.
      summary: List paper games
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: of
        schema:
          type: string
          enum:
          - everyone
          - me
          default: me
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      tags:
      - paper-games
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperGamePage'
              examples:
                OneGame:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - first: 1
                      winner: 0
                      route: corpse
                      turns: 11
                      notes: Close until the Orca landed.
                      card_notes:
                      - card: orca
                        note: Nothing could block it.
                      id: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                      url: http://localhost:8000/api/v1/paper-games/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                      page_url: http://localhost:8000/lab/paper/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                      author: player
                      release: 0.56-playtest.1
                      pool_hash: '...'
                      played: '2026-03-14'
                      decks:
                      - name: Whales
                        slug: whales
                        revision: null
                      - name: Frogs
                        slug: null
                        revision: null
                  summary: One game
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: paper_games_create
      description: 'You and the designers can read the record. Everyone sees it counted.


        A repeated `key` gives the first record with 200, or 409 if the details differ.'
      summary: Record a paper game
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - paper-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPaperGameRequest'
            examples:
              AgainstADeckThatIsNotOnTheSite:
                value:
                  decks:
                  - whales
                  - name: Frogs
                  first: 1
                  winner: 0
                  route: corpse
                  turns: 11
                  notes: Close until the Orca landed.
                  card_notes:
                  - card: orca
                    note: Nothing could block it.
                summary: Against a deck that is not on the site
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperGame'
              examples:
                AGame:
                  value:
                    first: 1
                    winner: 0
                    route: corpse
                    turns: 11
                    notes: Close until the Orca landed.
                    card_notes:
                    - card: orca
                      note: Nothing could block it.
                    id: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                    url: http://localhost:8000/api/v1/paper-games/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                    page_url: http://localhost:8000/lab/paper/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                    author: player
                    release: 0.56-playtest.1
                    pool_hash: '...'
                    played: '2026-03-14'
                    decks:
                    - name: Whales
                      slug: whales
                      revision: null
                    - name: Frogs
                      slug: null
                      revision: null
                  summary: A game
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperGame'
              examples:
                AGame:
                  value:
                    first: 1
                    winner: 0
                    route: corpse
                    turns: 11
                    notes: Close until the Orca landed.
                    card_notes:
                    - card: orca
                      note: Nothing could block it.
                    id: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                    url: http://localhost:8000/api/v1/paper-games/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                    page_url: http://localhost:8000/lab/paper/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                    author: player
                    release: 0.56-playtest.1
                    pool_hash: '...'
                    played: '2026-03-14'
                    decks:
                    - name: Whales
                      slug: whales
                      revision: null
                    - name: Frogs
                      slug: null
                      revision: null
                  summary: A game
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/paper-games/{id}/:
    get:
      operationId: paper_games_retrieve
      description: For its author and designers.
      summary: Read a paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper-games
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperGame'
              examples:
                AGame:
                  value:
                    first: 1
                    winner: 0
                    route: corpse
                    turns: 11
                    notes: Close until the Orca landed.
                    card_notes:
                    - card: orca
                      note: Nothing could block it.
                    id: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                    url: http://localhost:8000/api/v1/paper-games/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                    page_url: http://localhost:8000/lab/paper/5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11/
                    author: player
                    release: 0.56-playtest.1
                    pool_hash: '...'
                    played: '2026-03-14'
                    decks:
                    - name: Whales
                      slug: whales
                      revision: null
                    - name: Frogs
                      slug: null
                      revision: null
                  summary: A game
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    patch:
      operationId: paper_games_partial_update
      description: For its author. What is left out stays, and `card_notes` replaces
        all of them.
      summary: Correct a paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaperCorrectionRequest'
            examples:
              TheOtherDeckWon:
                value:
                  winner: 1
                summary: The other deck won
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperGame'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    delete:
      operationId: paper_games_destroy
      description: For its author and designers. Its notes go with it.
      summary: Delete a paper game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper-games
      security:
      - tokenAuth: []
      - {}
      responses:
        '204':
          description: No response body
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/paper-results/:
    get:
      operationId: paper_results_retrieve
      description: A pair's `bots` comes from your own latest report on the same lists
        and cards.
      summary: People's results in a release, or for one deck
      parameters:
      - in: query
        name: deck
        schema:
          type: string
        description: A slug or SLUG@N.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - paper-games
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperResults'
              examples:
                OnePair:
                  value:
                    release: 0.56-playtest.1
                    games: 4
                    median_turns: 11
                    overall: []
                    pairs:
                    - measure: wins
                      label: Whales against Bears
                      people:
                        games: 4
                        count: 3
                        share:
                          value: 0.75
                          low: 0.3006
                          high: 0.9544
                      bots:
                        games: 100
                        count: 50
                        share:
                          value: 0.5
                          low: 0.4038
                          high: 0.5962
                      deck: whales
                      opponent: bears
                      release: null
                      report: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                    others: []
                  summary: One pair
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/proxies/:
    get:
      operationId: proxies_retrieve
      description: Each of several decks gets an owner's mark on its cards.
      summary: Print several decks, a search or a release
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: all
        schema:
          type: boolean
        description: Print the whole release, in place of decks.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: deck
        schema:
          type: array
          items:
            type: string
        description: 'Each deck to print: SLUG or SLUG@N.'
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: q
        schema:
          type: string
        description: Print what this search finds, in place of decks.
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      tags:
      - proxies
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          headers:
            Animalia-Legal:
              schema:
                type: boolean
              description: An illegal deck still prints, with a warning in the sheets'
                margins.
            Animalia-Sheets:
              schema:
                type: integer
              description: Sheets of paper.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: proxies_create
      description: The kit for the decklist in the body. It needs no token and saves
        nothing.
      summary: Print a decklist
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: deck
        schema:
          type: array
          items:
            type: string
        description: 'A further deck: SLUG or SLUG@N.'
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: encoding
        schema:
          type: string
        description: Of a file that is neither Unicode nor Windows-1252.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      tags:
      - proxies
      requestBody:
        content:
          text/plain:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          headers:
            Animalia-Legal:
              schema:
                type: boolean
              description: An illegal deck still prints, with a warning in the sheets'
                margins.
            Animalia-Sheets:
              schema:
                type: integer
              description: Sheets of paper.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/proxies/plan/:
    get:
      operationId: proxies_plan_retrieve
      description: It draws nothing. With `since`, it also says what to take out and
        put in.
      summary: Count the sheets and list what is on them
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: all
        schema:
          type: boolean
        description: Print the whole release, in place of decks.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: deck
        schema:
          type: array
          items:
            type: string
        description: 'Each deck to print: SLUG or SLUG@N.'
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: q
        schema:
          type: string
        description: Print what this search finds, in place of decks.
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      tags:
      - proxies
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrintPlan'
              examples:
                TwoMoreSeals:
                  value:
                    summary: 2 cards and 1 slip on 2 A4 sheets.
                    release: 0.56-playtest.1
                    sheets: 2
                    pages: 2
                    cards: 2
                    legal: true
                    warnings: []
                    digest: 5d41402abc4b2a76b971
                    packs:
                    - name: My whales
                      deck: my-whales-k3v9x2m4q8
                      owner: ''
                      items:
                      - key: seal
                        name: Seal
                        part: main
                        copies: 2
                      changes:
                        since: revision 3
                        take_out:
                        - key: orca
                          name: Orca
                          part: main
                          copies: 2
                          reason: fewer copies
                        put_in:
                        - key: seal
                          name: Seal
                          part: main
                          copies: 2
                          reason: more copies
                  summary: Two more Seals
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: proxies_plan_create
      description: For the decklist in the body. It needs no token and saves nothing.
      summary: Count the sheets of a decklist
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: deck
        schema:
          type: array
          items:
            type: string
        description: 'A further deck: SLUG or SLUG@N.'
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: encoding
        schema:
          type: string
        description: Of a file that is neither Unicode nor Windows-1252.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      tags:
      - proxies
      requestBody:
        content:
          text/plain:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrintPlan'
              examples:
                TwoMoreSeals:
                  value:
                    summary: 2 cards and 1 slip on 2 A4 sheets.
                    release: 0.56-playtest.1
                    sheets: 2
                    pages: 2
                    cards: 2
                    legal: true
                    warnings: []
                    digest: 5d41402abc4b2a76b971
                    packs:
                    - name: My whales
                      deck: my-whales-k3v9x2m4q8
                      owner: ''
                      items:
                      - key: seal
                        name: Seal
                        part: main
                        copies: 2
                      changes:
                        since: revision 3
                        take_out:
                        - key: orca
                          name: Orca
                          part: main
                          copies: 2
                          reason: fewer copies
                        put_in:
                        - key: seal
                          name: Seal
                          part: main
                          copies: 2
                          reason: more copies
                  summary: Two more Seals
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/proxies/preview.png:
    get:
      operationId: proxies_preview_retrieve
      description: A picture of a page of the PDF that the same query gives.
      summary: Preview one page
      parameters:
      - in: query
        name: aid
        schema:
          type: boolean
        description: Add the player aid.
      - in: query
        name: all
        schema:
          type: boolean
        description: Print the whole release, in place of decks.
      - in: query
        name: back_offset_x
        schema:
          type: number
          format: double
        description: Millimetres to move the backs right.
      - in: query
        name: back_offset_y
        schema:
          type: number
          format: double
        description: Millimetres to move the backs down.
      - in: query
        name: backs
        schema:
          type: boolean
        description: Add backs, for two-sided printing on the long edge.
      - in: query
        name: bleed
        schema:
          type: number
          format: double
        description: Millimetres past each cut, up to 5.
      - in: query
        name: calibration
        schema:
          type: boolean
        description: Add a sheet that measures the backs' offset.
      - in: query
        name: copies
        schema:
          type: integer
        description: 'Of each card of a search or a release (default: 1).'
      - in: query
        name: count
        schema:
          type: array
          items:
            type: string
        description: How many of a token or counter each deck gets.
        examples:
          None:
            value: ''
          Some:
            value:
            - Plankton=8
      - in: query
        name: deck
        schema:
          type: array
          items:
            type: string
        description: 'Each deck to print: SLUG or SLUG@N.'
      - in: query
        name: decklist
        schema:
          type: boolean
        description: Add a decklist page for each deck.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: gap
        schema:
          type: number
          format: double
        description: Millimetres between cards, up to 10.
      - in: query
        name: language
        schema:
          type: string
        description: Head each card with its name in this language.
      - in: query
        name: low_ink
        schema:
          type: boolean
        description: Outlines in place of colour, and no artwork.
      - in: query
        name: marks
        schema:
          type: string
          enum:
          - lines
          - marks
          - none
        description: 'What shows where to cut (default: marks).'
      - in: query
        name: no_basics
        schema:
          type: boolean
        description: Leave out Basic Resources.
      - in: query
        name: no_counters
        schema:
          type: boolean
        description: Leave out counters, or the Boss game's HP tracker.
      - in: query
        name: no_tokens
        schema:
          type: boolean
        description: Leave out tokens, apart from the Deckend.
      - in: query
        name: owner
        schema:
          type: array
          items:
            type: string
        description: 'Each deck''s mark, in order (default for several: A, B…).'
        examples:
          None:
            value: ''
          Some:
            value:
            - Ann
            - Bo
      - in: query
        name: page
        schema:
          type: integer
          default: 1
        description: A page of the PDF.
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
        description: 'The paper in the tray (default: a4).'
      - in: query
        name: q
        schema:
          type: string
        description: Print what this search finds, in place of decks.
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: since
        schema:
          type: string
        description: Only what changed since a release, a revision (@3), both (0.56@3),
          or the deck was marked as printed (@printed).
        examples:
          None:
            value: ''
          Some:
            value: '0.56'
      - in: query
        name: size
        schema:
          type: string
          enum:
          - poker
          - standard
        description: 63 x 88 mm (the default) or 2.5 x 3.5 in.
      tags:
      - proxies
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/reference-sheet.pdf:
    get:
      operationId: reference_sheet_retrieve
      description: 'For Oceans: the chosen cards'' text, errata and rulings, in three
        columns.'
      summary: Print a reference sheet
      parameters:
      - in: query
        name: card
        schema:
          type: array
          items:
            type: string
        description: A slug, or a name for all its versions. Repeat it for each card.
        explode: true
        style: form
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: paper
        schema:
          type: string
          enum:
          - a4
          - letter
          default: a4
      - in: query
        name: q
        schema:
          type: string
        description: 'A search, whose cards are added. Empty: every card.'
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: query
        name: rules
        schema:
          type: boolean
          default: false
        description: Adds the rules sections.
      - in: query
        name: rulings
        schema:
          type: boolean
          default: true
        description: 'False: text and errata alone.'
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/pdf:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/releases/:
    get:
      operationId: releases_list
      description: Newest first, and the draft last.
      summary: List the releases
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - releases
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Release'
              examples:
                ARelease:
                  value:
                  - name: '0.57'
                    game: animalia
                    notes: Seals hit harder.
                    default: true
                    baseline: false
                    author: designer
                    published: '2026-03-01T12:00:00Z'
                    pool_hash: 9f2c…
                    card_count: 97
                    starters:
                    - whales
                    - bears
                  summary: A release
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: releases_create
      description: For designers. The release never changes afterwards.
      summary: Publish the draft
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      tags:
      - releases
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PublicationRequest'
            examples:
              WithNotes:
                value:
                  name: '0.57'
                  notes: Seals hit harder.
                summary: With notes
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Release'
              examples:
                ARelease:
                  value:
                    name: '0.57'
                    game: animalia
                    notes: Seals hit harder.
                    default: true
                    baseline: false
                    author: designer
                    published: '2026-03-01T12:00:00Z'
                    pool_hash: 9f2c…
                    card_count: 97
                    starters:
                    - whales
                    - bears
                  summary: A release
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/releases/{name}/:
    get:
      operationId: releases_retrieve
      summary: Read a release
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - releases
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Release'
              examples:
                ARelease:
                  value:
                    name: '0.57'
                    game: animalia
                    notes: Seals hit harder.
                    default: true
                    baseline: false
                    author: designer
                    published: '2026-03-01T12:00:00Z'
                    pool_hash: 9f2c…
                    card_count: 97
                    starters:
                    - whales
                    - bears
                  summary: A release
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    patch:
      operationId: releases_partial_update
      description: For designers. Nothing else about a release can be changed.
      summary: Choose the default release
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - releases
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DefaultChoiceRequest'
            examples:
              MakeItTheDefault:
                value:
                  default: true
                summary: Make it the default
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Release'
              examples:
                ARelease:
                  value:
                    name: '0.57'
                    game: animalia
                    notes: Seals hit harder.
                    default: true
                    baseline: false
                    author: designer
                    published: '2026-03-01T12:00:00Z'
                    pool_hash: 9f2c…
                    card_count: 97
                    starters:
                    - whales
                    - bears
                  summary: A release
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/releases/{name}/cards/:
    get:
      operationId: releases_cards_retrieve
      summary: Download a whole release
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: name
        schema:
          type: string
        required: true
        examples:
          '0.56':
            value: '0.56'
      tags:
      - releases
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReleaseCards'
              examples:
                ShortenedToOneCard:
                  value:
                    game: animalia
                    release: '0.56'
                    pool_hash: '0000000000000000000000000000000000000000000000000000000000000000'
                    format:
                      main_size: 70
                      alien_size: 3
                      copy_limit: 4
                      victory_target: 40
                    cards:
                    - slug: ice-krill
                      name: Ice Krill
                      type: animalia
                      cost: 2[Kelp]
                      damage: 1
                      defense: 1
                      corpse_value: null
                      yield:
                        Plankton: 2
                      keywords: null
                      family: null
                      species: null
                      traits: null
                      resource_types: null
                      basic: null
                      token: false
                      abilities: null
                      free_text: null
                      copy_limit: null
                      retired: false
                      game: animalia
                      other_names: []
                      text: ''
                      sources:
                        name: rulebook
                        type: rulebook
                        cost: rulebook
                        traits: unknown
                        abilities: unknown
                        damage: rulebook
                        defense: rulebook
                        corpse_value: unknown
                        yield: rulebook
                        keywords: unknown
                        family: unknown
                        species: unknown
                      rulings: []
                      url: http://localhost:8000/cards/ice-krill/?release=0.56
                      image_url: http://localhost:8000/faces/animalia/0.56/ice-krill.7c7398874d4eb30fe83f.png
                  summary: Shortened to one card
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/releases/{name}/changes/:
    get:
      operationId: releases_changes_retrieve
      description: Either may be `draft`. With `format=markdown`, only the changelog
        for a chat.
      summary: Compare two releases
      parameters:
      - in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - markdown
          default: json
      - in: query
        name: from
        schema:
          type: string
        description: By default, the release before this one.
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - releases
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReleaseChanges'
              examples:
                ARealValue:
                  value:
                    game: animalia
                    from: 0.56-playtest.1
                    to: '0.57'
                    fingerprint: 51ab…
                    summary: 1 card given real values.
                    added: []
                    removed: []
                    renamed: []
                    retired: []
                    format: []
                    starters: []
                    rulings: []
                    changed:
                    - slug: seal
                      name: Seal
                      fields:
                      - field: damage
                        nature: filled
                        before:
                          value: 2
                          source: proposal
                        after:
                          value: 3
                          source: edits
                    markdown: '## Animalia 0.57, since 0.56-playtest.1

                      …'
                  summary: A real value
            text/markdown:
              schema:
                type: string
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/releases/{name}/cockatrice.xml:
    get:
      operationId: releases_cockatrice
      description: 'Version 4, with the names that `.cod` decks use.


        It points at pictures on this site, which every player must be able to reach.'
      summary: Download a release as a Cockatrice card database
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: name
        schema:
          type: string
        required: true
        examples:
          '0.56':
            value: '0.56'
      tags:
      - releases
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          headers:
            Animalia-Picture-Reach:
              schema:
                type: string
              description: 'With a file that points at pictures here, who can fetch
                them, judging by the address: `loopback` (this computer), `private`
                (its network) or `public`.'
          content:
            application/xml:
              schema:
                type: string
                format: binary
              examples:
                ShortenedToOneCard:
                  value: <cockatrice_carddatabase version="4"><cards><card><name>Kelp</name><set
                    picurl="https://cards.example/online/0123456789abcdef0123.jpg">ANIMALIA</set><tablerow>0</tablerow></card></cards></cockatrice_carddatabase>
                  summary: Shortened to one card
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/releases/{name}/export.{kind}:
    get:
      operationId: releases_export
      summary: Download a release as a file that can be edited and imported
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - json
          - tsv
          - xlsx
        required: true
        examples:
          AWorkbook:
            value: xlsx
            summary: A workbook
      - in: path
        name: name
        schema:
          type: string
        required: true
        examples:
          '0.56':
            value: '0.56'
      tags:
      - releases
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
            text/csv:
              schema:
                type: string
                format: binary
            text/tab-separated-values:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/rules/:
    get:
      operationId: rules_list
      description: For Oceans. There are none until a copy of its guide has been imported.
      summary: Search the rules sections
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: q
        schema:
          type: string
        description: Words and quoted phrases that must all occur.
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/RulesSection'
              examples:
                AMade-upSection:
                  value:
                  - slug: ties
                    chapter: House Rules
                    title: Ties
                    text: The owner of Barbels decides.
                    mentions:
                    - barbels
                    url: http://localhost:8000/rules/ties/?game=oceans&release=draft
                  summary: A made-up section
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/rules/{slug}/:
    get:
      operationId: rules_retrieve
      summary: Read a rules section
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cards
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesSection'
              examples:
                AMade-upSection:
                  value:
                    slug: ties
                    chapter: House Rules
                    title: Ties
                    text: The owner of Barbels decides.
                    mentions:
                    - barbels
                    url: http://localhost:8000/rules/ties/?game=oceans&release=draft
                  summary: A made-up section
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/:
    post:
      operationId: simulations_create
      description: Poll its `url` for the report. A small simulation needs no token.
      summary: Start a simulation
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - simulations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSimulationRequest'
            examples:
              TwoStarters:
                value:
                  kind: matchup
                  decks:
                  - whales
                  - bears
                  games: 200
                  seed: 1
                summary: Two starters
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/:
    get:
      operationId: simulations_retrieve
      summary: Read a simulation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - simulations
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/cancel/:
    post:
      operationId: simulations_cancel_create
      description: One that has ended stays as it is.
      summary: Cancel a simulation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - simulations
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/games/{number}/:
    get:
      operationId: simulations_games_retrieve
      description: Games count from 0. The first 20 are kept; any other is played
        again.
      summary: Read one game of a simulation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - simulations
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameLog'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/games/{number}/frames/:
    get:
      operationId: simulations_games_frames_list
      summary: List a simulated game's positions
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FrameIndex'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/games/{number}/frames/{frame}/:
    get:
      operationId: simulations_games_frames_retrieve
      description: Frames count from 0. A simulated game shows both hands.
      summary: Read one position of a game
      parameters:
      - in: path
        name: frame
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Frame'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/games/{number}/frames/{frame}/scenario/:
    get:
      operationId: simulations_games_frames_scenario_retrieve
      description: What the frame hides, the scenario leaves out.
      summary: Save a position as a judge scenario
      parameters:
      - in: path
        name: frame
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/yaml:
              schema:
                type: object
                additionalProperties: {}
              examples:
                ASmallPosition:
                  value:
                    turn: 3
                    A:
                      hand:
                      - Sardine
                      play:
                      - 2 Kelp
                  summary: A small position
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/games/{number}/frames/{frame}/take-over/:
    post:
      operationId: simulations_games_frames_take_over_create
      description: It makes a new table. The frame's `take_over` lists the choices.
      summary: Play on from a position
      parameters:
      - in: path
        name: frame
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakeOverRequest'
            examples:
              AgainstTheBot:
                value:
                  seat: 0
                  opponent: default
                summary: Against the bot
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/paper-results/:
    get:
      operationId: simulations_paper_results_retrieve
      description: They are counted afresh, and the report itself never changes.
      summary: People's results beside a matchup or a round robin
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - paper-games
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperResults'
              examples:
                OnePair:
                  value:
                    release: 0.56-playtest.1
                    games: 4
                    median_turns: 11
                    overall: []
                    pairs:
                    - measure: wins
                      label: Whales against Bears
                      people:
                        games: 4
                        count: 3
                        share:
                          value: 0.75
                          low: 0.3006
                          high: 0.9544
                      bots:
                        games: 100
                        count: 50
                        share:
                          value: 0.5
                          low: 0.4038
                          high: 0.5962
                      deck: whales
                      opponent: bears
                      release: null
                      report: 5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11
                    others: []
                  summary: One pair
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/simulations/{id}/report.csv:
    get:
      operationId: simulations_report_download
      description: One figure a row. Until there is a report, the answer is 409.
      summary: Download a report as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - simulations
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                TwoRows:
                  value: 'deck,measure,card,detail,at,value,low,high

                    Whales,win_rate,,,,0.48,0.45,0.51

                    '
                  summary: Two rows
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/:
    get:
      operationId: tables_list
      description: Of one game, the last played first. Without a token there are none.
      summary: List your tables
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: page
        schema:
          type: integer
          minimum: 1
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    post:
      operationId: tables_create
      description: It needs no token. With one, the table is yours alone.
      summary: Start a game
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - animalia
          - boss
          - oceans
          default: animalia
      - in: query
        name: release
        schema:
          type: string
        description: A release's name, or `draft`. Without it, the site's default.
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTableRequest'
            examples:
              AgainstTheBot:
                value:
                  decks:
                  - whales
                  - bears
                  opponent: default
                  seed: 1
                summary: Against the bot
              FromAPosition:
                value:
                  scenario: "A:\n  hand: [Sardine]\n  play: [2 Kelp]\n"
                  opponent: passive
                summary: From a position
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/:
    get:
      operationId: tables_retrieve
      summary: Read a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
    delete:
      operationId: tables_destroy
      summary: Delete a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '204':
          description: No response body
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/answers/:
    post:
      operationId: tables_answers_create
      description: The opponent then plays, up to your next decision.
      summary: Answer the pending decision
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableAnswerRequest'
            examples:
              KeepTheOpeningHand:
                value:
                  step: 0
                  option: done
                summary: Keep the opening hand
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/concede/:
    post:
      operationId: tables_concede_create
      description: With both seats yours, the one being asked concedes.
      summary: Concede
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableStepRequest'
            examples:
              AtOnce:
                value:
                  step: 0
                summary: At once
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/frames/:
    get:
      operationId: tables_frames_list
      summary: List a game's positions
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FrameIndex'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/frames/{frame}/:
    get:
      operationId: tables_frames_retrieve
      description: Frames count from 0. A simulated game shows both hands.
      summary: Read one position of a game
      parameters:
      - in: path
        name: frame
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Frame'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/frames/{frame}/scenario/:
    get:
      operationId: tables_frames_scenario_retrieve
      description: What the frame hides, the scenario leaves out.
      summary: Save a position as a judge scenario
      parameters:
      - in: path
        name: frame
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/yaml:
              schema:
                type: object
                additionalProperties: {}
              examples:
                ASmallPosition:
                  value:
                    turn: 3
                    A:
                      hand:
                      - Sardine
                      play:
                      - 2 Kelp
                  summary: A small position
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/frames/{frame}/take-over/:
    post:
      operationId: tables_frames_take_over_create
      description: It makes a new table. The frame's `take_over` lists the choices.
      summary: Play on from a position
      parameters:
      - in: path
        name: frame
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakeOverRequest'
            examples:
              AgainstTheBot:
                value:
                  seat: 0
                  opponent: default
                summary: Against the bot
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/hint/:
    get:
      operationId: tables_hint_retrieve
      description: It sees only what you see, and changes nothing.
      summary: Ask the bot for a hint
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableHint'
          description: ''
        '304':
          description: '`If-None-Match` holds the `ETag` that this answer would have.'
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/rematch/:
    post:
      operationId: tables_rematch_create
      summary: Start again on the same seed
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
            examples:
              WithToday'sDraft:
                value:
                  release: draft
                summary: With today's draft
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
  /api/v1/tables/{id}/undo/:
    post:
      operationId: tables_undo_create
      description: A finished payment goes back with its play. `step` still rises.
      summary: Take back your last answer
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableStepRequest'
            examples:
              AfterOneAnswer:
                value:
                  step: 1
                summary: After one answer
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '429':
          $ref: '#/components/responses/Throttled'
        4XX:
          $ref: '#/components/responses/Refused'
components:
  schemas:
    Advice:
      type: object
      properties:
        code:
          type: string
          description: Such as `unpayable`. Advice never makes a deck illegal.
        card:
          type: string
          nullable: true
          description: The card's slug; null if it is about the deck.
        message:
          type: string
        suggestions:
          type: array
          items:
            type: string
          description: The slugs of cards that would help.
        proposed:
          type: boolean
          description: Whether it rests on proposed values.
      required:
      - card
      - code
      - message
      - proposed
      - suggestions
    AnimaliaCard:
      type: object
      description: Null is a value that is unknown or does not apply. `sources` says
        where each comes from.
      properties:
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        game:
          type: string
        name:
          type: string
        other_names:
          type: array
          items:
            type: string
        type:
          type: string
          nullable: true
        free_text:
          type: string
          nullable: true
          description: A designer's own wording.
        retired:
          type: boolean
        text:
          type: string
          description: What prints. A proposed ability ends in †.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        url:
          type: string
          format: uri
          description: The card's page.
        image_url:
          type: string
          format: uri
        sources:
          type: object
          additionalProperties:
            type: string
          description: 'By field: `rulebook`, `partial`, `unknown`, `proposal` or
            a layer''s name.'
        cost:
          type: string
          nullable: true
          description: Such as `2[Kelp] [Aquatic+Bird]`.
        damage:
          type: integer
          nullable: true
        defense:
          type: integer
          nullable: true
        corpse_value:
          type: integer
          nullable: true
        keywords:
          type: array
          items:
            type: string
          nullable: true
        family:
          type: string
          nullable: true
        species:
          type: string
          nullable: true
        traits:
          type: array
          items:
            type: string
          nullable: true
        resource_types:
          type: array
          items:
            type: string
          nullable: true
        basic:
          type: boolean
          nullable: true
        token:
          type: boolean
        abilities:
          type: array
          items:
            type: object
            additionalProperties: {}
          nullable: true
        copy_limit:
          type: integer
          nullable: true
          description: 'Null: the format''s limit.'
        yield:
          type: object
          additionalProperties:
            type: integer
          nullable: true
      required:
      - abilities
      - basic
      - copy_limit
      - corpse_value
      - cost
      - damage
      - defense
      - family
      - free_text
      - game
      - image_url
      - keywords
      - name
      - other_names
      - resource_types
      - retired
      - rulings
      - slug
      - sources
      - species
      - text
      - token
      - traits
      - type
      - url
      - yield
    AnyReport:
      oneOf:
      - $ref: '#/components/schemas/Report'
      - $ref: '#/components/schemas/WhatIfReport'
    Applied:
      type: object
      properties:
        revision:
          type: integer
        change:
          allOf:
          - $ref: '#/components/schemas/DraftChange'
          nullable: true
          description: 'Null: nothing had to change.'
        cards:
          type: array
          items:
            type: string
          description: The slug of each card sent.
        rulings:
          type: array
          items:
            type: string
          readOnly: true
          description: The ids of the rulings that changed.
        hidden:
          type: array
          items:
            $ref: '#/components/schemas/HiddenValue'
          description: Saved values that do not show.
      required:
      - cards
      - change
      - hidden
      - revision
      - rulings
    Artwork:
      type: object
      properties:
        artwork:
          type: string
          nullable: true
          description: The hash of the card's picture.
        image_url:
          type: string
          format: uri
          description: The card's face in the draft.
      required:
      - artwork
      - image_url
    Balance:
      type: object
      properties:
        label:
          type: string
          description: 'A column of a cost: `Kelp`, `Small+Aquatic`.'
        demand:
          $ref: '#/components/schemas/Figure'
        supply:
          $ref: '#/components/schemas/Figure'
        largest:
          type: integer
          description: The most that one cost is known to ask.
        largest_is_proposed:
          type: boolean
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/SupplyToken'
          description: They come on top of `supply`.
      required:
      - demand
      - label
      - largest
      - largest_is_proposed
      - supply
      - tokens
    BatchPreviewRequest:
      type: object
      properties:
        format:
          type: object
          additionalProperties: {}
          description: Numbers and whole word lists. Null resets one.
        layers:
          type: array
          items:
            $ref: '#/components/schemas/LayerSwitchRequest'
          description: To create or switch.
        layer_order:
          type: array
          items:
            type: string
            minLength: 1
          description: Every designer's layer, lowest first.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardEditRequest'
        replace_layers:
          type: array
          items:
            type: string
            minLength: 1
          description: Layers to empty before the cards are edited.
        reason:
          type: string
          minLength: 1
          description: Ignored.
        based_on:
          type: integer
          description: Ignored.
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        format:
          type: object
          additionalProperties: {}
          description: Numbers and whole word lists. Null resets one.
        layers:
          type: array
          items:
            $ref: '#/components/schemas/LayerSwitchRequest'
          description: To create or switch.
        layer_order:
          type: array
          items:
            type: string
            minLength: 1
          description: Every designer's layer, lowest first.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardEditRequest'
        replace_layers:
          type: array
          items:
            type: string
            minLength: 1
          description: Layers to empty before the cards are edited.
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
        based_on:
          type: integer
          minimum: 0
          description: 'The `revision` that you read. If the same thing has changed
            since: 409.'
      required:
      - based_on
      - reason
      additionalProperties: false
    BossCard:
      type: object
      description: Null is a value that is unknown or does not apply. `sources` says
        where each comes from.
      properties:
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        game:
          type: string
        name:
          type: string
        other_names:
          type: array
          items:
            type: string
        type:
          type: string
          nullable: true
          description: '`animal` or `boss`.'
        free_text:
          type: string
          nullable: true
          description: A designer's own wording.
        retired:
          type: boolean
        text:
          type: string
          description: What prints.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        url:
          type: string
          format: uri
          description: The card's page.
        image_url:
          type: string
          format: uri
        sources:
          type: object
          additionalProperties:
            type: string
          description: 'By field: `rulebook`, `partial`, `unknown`, `proposal` or
            a layer''s name.'
        habitat:
          type: string
          nullable: true
        power:
          type: integer
          nullable: true
        endanger_level:
          type: integer
          nullable: true
        hp:
          type: integer
          nullable: true
          description: 'Null for a Boss: the format''s `boss_hp`.'
        keywords:
          type: array
          items:
            type: string
          nullable: true
          description: Its abilities.
      required:
      - endanger_level
      - free_text
      - game
      - habitat
      - hp
      - image_url
      - keywords
      - name
      - other_names
      - power
      - retired
      - rulings
      - slug
      - sources
      - text
      - type
      - url
    BotsEnum:
      enum:
      - default
      - random
      type: string
      description: '* `default` - default

        * `random` - random'
    Card:
      oneOf:
      - $ref: '#/components/schemas/AnimaliaCard'
      - $ref: '#/components/schemas/BossCard'
      - $ref: '#/components/schemas/OceansCard'
      discriminator:
        propertyName: game
        mapping:
          animalia: '#/components/schemas/AnimaliaCard'
          boss: '#/components/schemas/BossCard'
          oceans: '#/components/schemas/OceansCard'
    CardBatch:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: One for each name found, in the order asked.
        not_found:
          type: array
          items:
            type: string
          description: The other names, as they were sent.
      required:
      - not_found
      - results
    CardEditRequest:
      type: object
      properties:
        layer:
          type: string
          minLength: 1
          default: edits
          description: Created on top if it is new.
        values:
          type: object
          additionalProperties: {}
          description: A card's fields. Null makes one unknown.
        names:
          type: array
          items:
            $ref: '#/components/schemas/OtherNameRequest'
          description: Replaces designers' list.
        printings:
          type: array
          items:
            $ref: '#/components/schemas/PrintingRequest'
          description: Replaces the list.
        reset:
          type: array
          items:
            type: string
            minLength: 1
          description: Fields that the layer stops overriding.
        confirm:
          type: array
          items:
            type: string
            minLength: 1
          description: Fields whose proposed, partial or unchecked value becomes the
            designer's.
        drop_proposals:
          type: boolean
          description: False brings them back.
        slug:
          type: string
          minLength: 1
          description: Without it, the card is new.
      additionalProperties: false
    CardFault:
      type: object
      properties:
        card:
          type: string
        field:
          type: string
        message:
          type: string
        code:
          type: string
        edit:
          type: integer
          nullable: true
          description: Its place among the cards sent, from 0.
      required:
      - card
      - code
      - edit
      - field
      - message
    CardGroupRequest:
      type: object
      properties:
        at_least:
          type: integer
          maximum: 999
          minimum: 1
          default: 1
        cards:
          type: array
          items:
            type: string
            minLength: 1
          description: Slugs or whole names.
          maxItems: 200
        q:
          type: string
          default: ''
          description: A search, whose finds join `cards`.
      additionalProperties: false
    CardPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - count
      - next
      - previous
      - results
    CardPatchRequest:
      type: object
      properties:
        layer:
          type: string
          minLength: 1
          default: edits
          description: Created on top if it is new.
        values:
          type: object
          additionalProperties: {}
          description: A card's fields. Null makes one unknown.
        names:
          type: array
          items:
            $ref: '#/components/schemas/OtherNameRequest'
          description: Replaces designers' list.
        printings:
          type: array
          items:
            $ref: '#/components/schemas/PrintingRequest'
          description: Replaces the list.
        reset:
          type: array
          items:
            type: string
            minLength: 1
          description: Fields that the layer stops overriding.
        confirm:
          type: array
          items:
            type: string
            minLength: 1
          description: Fields whose proposed, partial or unchecked value becomes the
            designer's.
        drop_proposals:
          type: boolean
          description: False brings them back.
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
        based_on:
          type: integer
          minimum: 0
          description: 'The `revision` that you read. If the same thing has changed
            since: 409.'
      required:
      - based_on
      - reason
      additionalProperties: false
    Chance:
      type: object
      properties:
        value:
          type: number
          format: double
        exact:
          type: string
          description: A fraction in lowest terms.
      required:
      - exact
      - value
    ChangedCard:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        fields:
          type: array
          items:
            $ref: '#/components/schemas/ComparedField'
      required:
      - fields
      - name
      - slug
    ChangedDeckCard:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        change:
          type: string
          description: '`changed`, or `added` to or `removed` from the release.'
        fields:
          type: array
          items:
            $ref: '#/components/schemas/WordedField'
      required:
      - change
      - fields
      - name
      - slug
    ComparedCopies:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
      - name
      - slug
    ComparedField:
      type: object
      properties:
        field:
          type: string
        nature:
          allOf:
          - $ref: '#/components/schemas/NatureEnum'
          description: '`game`: the game''s own value changed. `filled`: a real value
            replaced a proposal or an unknown. `proposal`: only our stand-in changed.


            * `game` - game

            * `filled` - filled

            * `proposal` - proposal'
        before:
          $ref: '#/components/schemas/ComparedValue'
        after:
          $ref: '#/components/schemas/ComparedValue'
      required:
      - after
      - before
      - field
      - nature
    ComparedRuling:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        change:
          type: string
          description: '`added` or `removed`. A rewritten ruling is both.'
        date:
          type: string
          format: date
          nullable: true
          description: Null for one from a reference guide.
        kind:
          type: string
        text:
          type: string
      required:
      - change
      - date
      - kind
      - name
      - slug
      - text
    ComparedStarter:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        change:
          type: string
          description: '`added`, `removed`, `changed`, or `real_list`.'
        reconstruction:
          type: boolean
        cards:
          type: array
          items:
            $ref: '#/components/schemas/ComparedCopies'
      required:
      - cards
      - change
      - name
      - reconstruction
      - slug
    ComparedValue:
      type: object
      properties:
        value:
          nullable: true
        source:
          type: string
          nullable: true
      required:
      - source
      - value
    Copies:
      type: object
      properties:
        slug:
          type: string
          nullable: true
          description: Null for an unknown name.
        name:
          type: string
        zone:
          type: string
          description: '`main`, `alien`, `boss` or `maybe`.'
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
      - name
      - slug
      - zone
    CostDemand:
      type: object
      properties:
        label:
          type: string
          description: 'A column of a cost: `Kelp`, `Small+Aquatic`.'
        demand:
          $ref: '#/components/schemas/Figure'
      required:
      - demand
      - label
    Dealt:
      type: object
      properties:
        card:
          type: string
        name:
          type: string
      required:
      - card
      - name
    Deck:
      type: object
      properties:
        slug:
          type: string
        url:
          type: string
          format: uri
          description: The deck's page.
        name:
          type: string
        revision:
          type: integer
        legal:
          type: boolean
        release:
          type: string
        zones:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
          description: 'For `main` and `alien`, or in the Boss game `boss`: copies
            by slug.'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/DeckProblem'
        advice:
          type: array
          items:
            $ref: '#/components/schemas/Advice'
        notices:
          type: array
          items:
            type: string
          description: What was assumed or set aside in reading.
        visibility:
          $ref: '#/components/schemas/VisibilityEnum'
        latest_revision:
          type: integer
        author:
          type: string
          nullable: true
          description: Null for a starter and for a guest's deck.
        description:
          type: string
        tags:
          type: array
          items:
            type: string
        pinned_release:
          type: string
          nullable: true
          description: Null if it follows the default.
        origin:
          allOf:
          - $ref: '#/components/schemas/Origin'
          nullable: true
          description: What it forks, if you may see that.
        saved:
          type: string
          format: date-time
          nullable: true
          description: When this revision was saved.
        starter:
          type: boolean
        notes:
          type: string
          description: How a starter's list was arrived at.
        list:
          type: string
          description: The deck as decklist text.
      required:
      - advice
      - author
      - description
      - latest_revision
      - legal
      - list
      - name
      - notes
      - notices
      - origin
      - pinned_release
      - problems
      - release
      - revision
      - saved
      - slug
      - starter
      - tags
      - url
      - visibility
      - zones
    DeckCardChanges:
      type: object
      properties:
        edited_in:
          type: string
          nullable: true
          description: The release of the list's last edit.
        release:
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/ChangedDeckCard'
      required:
      - cards
      - edited_in
      - release
    DeckChangeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: By default, the list's title.
          maxLength: 100
        list:
          type: string
        visibility:
          $ref: '#/components/schemas/VisibilityEnum'
        description:
          type: string
          maxLength: 5000
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 30
          maxItems: 12
        pinned_release:
          type: string
          nullable: true
          minLength: 1
          description: A release's name. Null follows the default.
        note:
          type: string
          description: On this revision.
          maxLength: 500
        revision:
          type: integer
          description: The revision that you changed. If it is stale, you get a 409.
    DeckComparison:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/DeckIdentity'
        cards_in:
          type: array
          items:
            $ref: '#/components/schemas/Copies'
        cards_out:
          type: array
          items:
            $ref: '#/components/schemas/Copies'
        totals:
          type: object
          additionalProperties:
            type: integer
          description: Copies `in`, `out` and `shared`, without the maybe pile.
        to:
          $ref: '#/components/schemas/DeckIdentity'
        unchanged:
          type: array
          items:
            $ref: '#/components/schemas/Copies'
      required:
      - cards_in
      - cards_out
      - from
      - to
      - totals
      - unchanged
    DeckDifference:
      type: object
      properties:
        cards_in:
          type: array
          items:
            $ref: '#/components/schemas/Copies'
        cards_out:
          type: array
          items:
            $ref: '#/components/schemas/Copies'
        totals:
          type: object
          additionalProperties:
            type: integer
          description: Copies `in`, `out` and `shared`, without the maybe pile.
      required:
      - cards_in
      - cards_out
      - totals
    DeckIdentity:
      type: object
      properties:
        slug:
          type: string
        url:
          type: string
          format: uri
          description: The deck's page.
        name:
          type: string
        revision:
          type: integer
      required:
      - name
      - revision
      - slug
      - url
    DeckNumbers:
      type: object
      properties:
        release:
          type: string
        zoo_size:
          type: integer
        aliens:
          type: integer
        unread_lines:
          type: array
          items:
            type: string
          description: No figure counts them.
        types:
          type: array
          items:
            $ref: '#/components/schemas/TypeCount'
        resources:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
        yields:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
        other_costs:
          type: array
          items:
            $ref: '#/components/schemas/CostDemand'
        exposure:
          $ref: '#/components/schemas/Exposure'
        food_web_url:
          type: string
          nullable: true
          description: Null for a posted list.
      required:
      - aliens
      - exposure
      - food_web_url
      - other_costs
      - release
      - resources
      - types
      - unread_lines
      - yields
      - zoo_size
    DeckPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Deck'
      required:
      - count
      - next
      - previous
      - results
    DeckProblem:
      type: object
      properties:
        code:
          type: string
        card:
          type: string
          nullable: true
          description: The card's slug.
        line:
          type: integer
          nullable: true
          description: Of the list as it was sent.
        message:
          type: string
        text:
          type: string
          nullable: true
          description: The unknown name or the unreadable line.
        suggestions:
          type: array
          items:
            type: string
          description: Names that an unknown one may mean.
      required:
      - card
      - code
      - line
      - message
      - suggestions
      - text
    DefaultChoiceRequest:
      type: object
      properties:
        default:
          type: boolean
          description: 'Only `true`: choose another release to end this one''s turn.'
      required:
      - default
      additionalProperties: false
    Difference:
      type: object
      properties:
        field:
          type: string
        before:
          nullable: true
        after:
          nullable: true
        source_before:
          type: string
        source_after:
          type: string
      required:
      - after
      - before
      - field
      - source_after
      - source_before
    Draft:
      type: object
      properties:
        game:
          type: string
        revision:
          type: integer
          description: Send it back as `based_on`.
        pool_hash:
          type: string
        format:
          type: object
          additionalProperties: {}
        layers:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          description: Lowest first.
      required:
      - format
      - game
      - layers
      - pool_hash
      - revision
    DraftCard:
      type: object
      properties:
        revision:
          type: integer
          description: Send it back as `based_on`.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          nullable: true
          description: Null while no layer that is on names it.
        artwork:
          type: string
          nullable: true
        unchecked_abilities:
          type: boolean
          description: The rulebook's play under another wording.
        proposals_dropped:
          type: boolean
        overrides:
          type: array
          items:
            $ref: '#/components/schemas/Override'
          description: Lowest first.
        names:
          type: array
          items:
            $ref: '#/components/schemas/OtherName'
        printings:
          type: array
          items:
            $ref: '#/components/schemas/Printing'
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/DraftRuling'
      required:
      - artwork
      - card
      - names
      - overrides
      - printings
      - proposals_dropped
      - revision
      - rulings
      - unchecked_abilities
    DraftChange:
      type: object
      properties:
        id:
          type: string
          format: uuid
        revision:
          type: integer
        kind:
          type: string
          description: '`edit`, `import` or `revert`.'
        summary:
          type: string
        author:
          type: string
        created:
          type: string
          format: date-time
        reason:
          type: string
        reverts:
          type: string
          format: uuid
          nullable: true
      required:
      - author
      - created
      - id
      - kind
      - reason
      - reverts
      - revision
      - summary
    DraftChangePage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/DraftChange'
      required:
      - count
      - next
      - previous
      - results
    DraftPatchRequest:
      type: object
      properties:
        format:
          type: object
          additionalProperties: {}
          description: Numbers and whole word lists. Null resets one.
        layers:
          type: array
          items:
            $ref: '#/components/schemas/LayerSwitchRequest'
          description: To create or switch.
        layer_order:
          type: array
          items:
            type: string
            minLength: 1
          description: Every designer's layer, lowest first.
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
        based_on:
          type: integer
          minimum: 0
          description: 'The `revision` that you read. If the same thing has changed
            since: 409.'
      required:
      - based_on
      - reason
      additionalProperties: false
    DraftPreview:
      type: object
      properties:
        revision:
          type: integer
        changes_nothing:
          type: boolean
        faults:
          type: array
          items:
            $ref: '#/components/schemas/CardFault'
          description: With any, the batch would be refused.
        added:
          type: array
          items:
            type: string
        removed:
          type: array
          items:
            type: string
        changed:
          type: array
          items:
            $ref: '#/components/schemas/PreviewedCard'
        format:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
        hidden:
          type: array
          items:
            $ref: '#/components/schemas/HiddenValue'
      required:
      - added
      - changed
      - changes_nothing
      - faults
      - format
      - hidden
      - removed
      - revision
    DraftRuling:
      type: object
      properties:
        id:
          type: string
          format: uuid
        cards:
          type: array
          items:
            type: string
        kind:
          type: string
        date:
          type: string
          format: date
        text:
          type: string
      required:
      - cards
      - date
      - id
      - kind
      - text
    Draw:
      type: object
      properties:
        turn:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Dealt'
      required:
      - cards
      - turn
    Exposure:
      type: object
      properties:
        total:
          allOf:
          - $ref: '#/components/schemas/Figure'
          description: The printed Corpse Value of the Zoo's Animalia.
        per_damage:
          type: number
          format: double
          nullable: true
          description: The mean for one Ravaged card.
        victory_target:
          type: integer
        by_value:
          type: array
          items:
            $ref: '#/components/schemas/Worth'
        target_by_damage:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: For 0, 1, 2... direct Damage, the chance that it collects the
            victory target. Null if a value is unknown, or the Zoo is over the limit
            for odds.
        even_chance_at:
          type: integer
          nullable: true
          description: Where that chance reaches a half.
      required:
      - by_value
      - even_chance_at
      - per_damage
      - target_by_damage
      - total
      - victory_target
    Figure:
      type: object
      properties:
        value:
          type: integer
          nullable: true
          description: Null while any card is in `unknown`.
        at_least:
          type: integer
          description: The sum of what is known.
        proposed:
          type: integer
          description: How much of `at_least` rests on proposals.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/FigurePart'
        unknown:
          type: array
          items:
            $ref: '#/components/schemas/FigurePart'
          description: Cards that may add more.
      required:
      - at_least
      - cards
      - proposed
      - unknown
      - value
    FigurePart:
      type: object
      properties:
        card:
          type: string
          nullable: true
          description: Null for a name that the release lacks.
        name:
          type: string
        copies:
          type: integer
        each:
          type: integer
          nullable: true
          description: What one copy adds.
        proposed:
          type: boolean
      required:
      - card
      - copies
      - each
      - name
      - proposed
    Food:
      type: object
      properties:
        food:
          type: string
          description: Such as `Kelp`, `Small+Aquatic`, `Blood` or `Baby Rabbit`.
        proposed:
          type: boolean
          description: Whether it holds only by a proposal.
      required:
      - food
      - proposed
    FoodNeed:
      type: object
      properties:
        food:
          type: string
          description: Such as `Kelp`, `Small+Aquatic`, `Blood` or `Baby Rabbit`.
        proposed:
          type: boolean
          description: Whether it holds only by a proposal.
        count:
          type: integer
      required:
      - count
      - food
      - proposed
    FoodWeb:
      type: object
      properties:
        release:
          type: string
        deck:
          type: string
          nullable: true
        omitted:
          type: integer
          description: Cards left out, since a web holds 200 at most.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/WebCard'
      required:
      - cards
      - deck
      - omitted
      - release
    FoundGroup:
      type: object
      properties:
        at_least:
          type: integer
        label:
          type: string
        copies:
          type: integer
        cards:
          type: object
          additionalProperties:
            type: integer
          description: Its copies in the Zoo, by slug.
      required:
      - at_least
      - cards
      - copies
      - label
    Frame:
      type: object
      properties:
        game:
          type: string
        release:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TableSeat'
        view:
          type: object
          additionalProperties: {}
          description: Every zone, as `view.seat` sees it.
        cards:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
          description: By slug, what is printed on those in sight.
        log:
          type: array
          items:
            $ref: '#/components/schemas/TableLine'
        outcome:
          allOf:
          - $ref: '#/components/schemas/TableOutcome'
          nullable: true
        number:
          type: integer
        count:
          type: integer
        take_over:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`{seats, opponents}`, or null at the end.'
      required:
      - cards
      - count
      - game
      - log
      - number
      - outcome
      - release
      - seats
      - take_over
      - view
    FrameIndex:
      type: object
      properties:
        count:
          type: integer
        frames:
          type: array
          items:
            $ref: '#/components/schemas/ListedFrame'
      required:
      - count
      - frames
    GameLog:
      type: object
      properties:
        number:
          type: integer
        first:
          type: integer
          description: The seat that went first.
        winner:
          type: integer
          nullable: true
        reason:
          type: string
        ending:
          type: string
        scores:
          type: array
          items:
            type: integer
          description: In the Boss game, each Boss's HP.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/LoggedTurn'
      required:
      - ending
      - first
      - number
      - reason
      - scores
      - turns
      - winner
    GlossaryEntry:
      type: object
      properties:
        slug:
          type: string
          description: Its anchor on the glossary page.
        term:
          type: string
        section:
          type: string
        meaning:
          type: string
        search:
          type: string
          description: A query for the cards concerned, or empty.
      required:
      - meaning
      - search
      - section
      - slug
      - term
    HandQuestionRequest:
      type: object
      properties:
        deck:
          type: string
          minLength: 1
          description: A slug, or SLUG@N for a revision.
        list:
          type: string
          minLength: 1
          description: A decklist, instead of `deck`.
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          description: Without it, a random one.
        seat:
          allOf:
          - $ref: '#/components/schemas/SeatEnum'
          default: first
        redraw:
          type: array
          items:
            type: integer
            minimum: 1
          description: 'The mulligan: places in this seed''s `opening`, from 1.'
        turns:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
      additionalProperties: false
    HiddenValue:
      type: object
      properties:
        card:
          type: string
        field:
          type: string
        layer:
          type: string
        by:
          type: string
          description: The higher layer that sets it, or its own if that is off.
      required:
      - by
      - card
      - field
      - layer
    HistoryEntry:
      type: object
      properties:
        change:
          $ref: '#/components/schemas/DraftChange'
        was_in_draft:
          type: boolean
        is_in_draft:
          type: boolean
        differences:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
      required:
      - change
      - differences
      - is_in_draft
      - was_in_draft
    ImpactOutline:
      type: object
      properties:
        before:
          type: object
          additionalProperties: {}
          description: '`release`, `pool_hash`, and whether it has `unsaved` changes.'
        after:
          type: object
          additionalProperties: {}
        unsaved:
          type: object
          additionalProperties: {}
          description: 'How the changes were read: `cards` and `format`.'
        field:
          type: array
          items:
            type: string
          description: The starters that games would be against.
        not_in_field:
          type: array
          items:
            type: string
          description: The names of the other starters.
        summary:
          type: string
        decks:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each deck's cards, legality and advice.
        left_out:
          type: integer
          description: How many decks are past the limit.
      required:
      - after
      - before
      - decks
      - field
      - left_out
      - not_in_field
      - summary
      - unsaved
    ImportReport:
      type: object
      properties:
        preview:
          type: string
          description: Send it back with the same files and options to apply them.
        ready:
          type: boolean
          description: No errors, and no unknown word that was not accepted.
        applied:
          type: boolean
        changes_draft:
          type: boolean
        change:
          type: string
          format: uuid
          nullable: true
          description: The change that was made, to revert it by.
        needs_baseline:
          type: boolean
          description: The real list is not yet published as a baseline.
        is_shown:
          type: boolean
          description: The draft is this game's default release.
        remembers:
          type: object
          additionalProperties:
            type: integer
          description: New `columns` and `ids` to keep.
        files:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`name`, `layer`, `rows`, `columns`, `ignored_columns`'
        added:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`slug`, `name`, `summary`'
        changed:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`slug`, `name`, and `fields`, each with `kind`, `before` and
            `after`'
        unchanged:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`slug`, `name`'
        removed:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: 'Cards that leave the draft: `slug`, `name`'
        format:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Changes to the format, shaped like `fields`
        unknown_yields:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`word`, and where it first occurs'
        unknown_keywords:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`word`, and where it first occurs'
        near_misses:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`name`, `candidates`, `decision`'
        contradictions:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`slug`, `field`, `value`, `rulebook`, `lines`'
        hidden:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`slug`, `field`, `value`, `layer`, `by`, `showing`'
        unplayable:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: 'Cards that would lack a value for play: `slug`, `name`, `missing`'
        lacking:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: 'What a complete list lacks: `slug`, `name`, `retired`'
        notices:
          type: array
          items:
            type: string
        guide:
          type: object
          additionalProperties: {}
          description: 'Of a reference guide: counts and `unplaced`.'
        errors:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`file`, `row`, `column`, `code`, `cause`'
      required:
      - added
      - applied
      - change
      - changed
      - changes_draft
      - contradictions
      - errors
      - files
      - format
      - hidden
      - is_shown
      - lacking
      - near_misses
      - needs_baseline
      - notices
      - preview
      - ready
      - remembers
      - removed
      - unchanged
      - unknown_keywords
      - unknown_yields
      - unplayable
    ImportRequest:
      type: object
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: 'In order: later files lie on top.'
        preview:
          type: string
          minLength: 1
          description: The `preview` of an answer, to apply it.
        reason:
          type: string
          description: For the draft's log.
        encoding:
          type: string
        layer:
          type: array
          items:
            type: string
            minLength: 1
          description: 'NAME: where values go: once, or once for each file (default:
            edits)'
        map:
          type: array
          items:
            type: string
            minLength: 1
          description: 'HEADER=FIELD: read a column as this field, or as `ignore`,
            now and from now on'
        same:
          type: array
          items:
            type: string
            minLength: 1
          description: 'NAME=CARD: a name in the files is another name of this card'
        rename:
          type: array
          items:
            type: string
            minLength: 1
          description: 'NAME=CARD: a name in the files is the new name of this card'
        keep:
          type: array
          items:
            type: string
            minLength: 1
          description: 'CARD: do not retire this card'
        add_yields:
          type: boolean
          default: false
          description: add unknown Yields to the format
        add_keywords:
          type: boolean
          default: false
          description: add unknown keywords, which print and do not play
        replace:
          type: boolean
          default: false
          description: empty the layer first, so that it holds the files' values and
            no others
        complete:
          type: boolean
          default: false
          description: 'the files are the whole list: drop our proposals on their
            cards'
        retire:
          type: boolean
          default: false
          description: retire the cards that a complete list lacks
      required:
      - file
      additionalProperties: false
    Layer:
      type: object
      properties:
        name:
          type: string
        enabled:
          type: boolean
        card_count:
          type: integer
        shipped:
          type: boolean
      required:
      - card_count
      - enabled
      - name
      - shipped
    LayerSwitchRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        enabled:
          type: boolean
          default: true
      required:
      - name
      additionalProperties: false
    ListVerdict:
      type: object
      properties:
        legal:
          type: boolean
        release:
          type: string
        zones:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
          description: 'For `main` and `alien`, or in the Boss game `boss`: copies
            by slug.'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/DeckProblem'
        advice:
          type: array
          items:
            $ref: '#/components/schemas/Advice'
        notices:
          type: array
          items:
            type: string
          description: What was assumed or set aside in reading.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ReadLine'
          description: What each line of the list was taken as.
      required:
      - advice
      - legal
      - lines
      - notices
      - problems
      - release
      - zones
    ListedCard:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        invented:
          type: boolean
          description: The card exists as our proposal only.
      required:
      - invented
      - name
      - slug
    ListedFrame:
      type: object
      properties:
        number:
          type: integer
        turn:
          type: integer
        active:
          type: integer
          maximum: 1
          minimum: 0
        phase:
          type: string
      required:
      - active
      - number
      - phase
      - turn
    ListedTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        release:
          type: string
        opponent:
          $ref: '#/components/schemas/OpponentEnum'
        status:
          type: string
          description: '`running`, `finished` or `read_only`.'
        turn:
          type: integer
        outcome:
          allOf:
          - $ref: '#/components/schemas/TableOutcome'
          nullable: true
        updated:
          type: string
          format: date-time
      required:
      - id
      - opponent
      - outcome
      - release
      - status
      - title
      - turn
      - updated
    LoggedTurn:
      type: object
      properties:
        turn:
          type: integer
          description: Of the game, counting both players'. 0 is the opening hands.
        seat:
          type: integer
          nullable: true
          description: 0 for A, the first deck; 1 for B.
        lines:
          type: array
          items:
            type: string
      required:
      - lines
      - seat
      - turn
    NatureEnum:
      enum:
      - game
      - filled
      - proposal
      type: string
      description: '* `game` - game

        * `filled` - filled

        * `proposal` - proposal'
    NewCardRequest:
      type: object
      properties:
        layer:
          type: string
          minLength: 1
          default: edits
          description: Created on top if it is new.
        values:
          type: object
          additionalProperties: {}
          description: The card's fields, `name` among them.
        names:
          type: array
          items:
            $ref: '#/components/schemas/OtherNameRequest'
          description: Replaces designers' list.
        printings:
          type: array
          items:
            $ref: '#/components/schemas/PrintingRequest'
          description: Replaces the list.
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
      required:
      - reason
      - values
      additionalProperties: false
    NewComparisonRequest:
      type: object
      properties:
        from:
          type: string
          minLength: 1
          description: The release before. By default, the same as `to`.
        to:
          type: string
          minLength: 1
          description: The release after, or `draft`. By default, the request's release.
        changes:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 20000
          description: Unsaved changes in words, tried on top of `to`.
        games:
          type: integer
          minimum: 1
          default: 1000
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          default: 1
        decks:
          type: array
          items:
            oneOf:
            - type: string
              description: A starter's or saved deck's slug, or SLUG@N.
            - type: object
              properties:
                list:
                  type: string
              required:
              - list
          description: One deck for both sides, or the deck before and the deck after.
          maxItems: 2
          minItems: 1
      required:
      - decks
      additionalProperties: false
    NewDeckRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: By default, the list's title.
          maxLength: 100
        list:
          type: string
          description: Decklist text.
        visibility:
          allOf:
          - $ref: '#/components/schemas/VisibilityEnum'
          default: private
        description:
          type: string
          maxLength: 5000
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 30
          maxItems: 12
        pinned_release:
          type: string
          nullable: true
          minLength: 1
          description: A release's name. Null follows the default.
        note:
          type: string
          description: On this revision.
          maxLength: 500
      required:
      - list
      additionalProperties: false
    NewForkRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        visibility:
          allOf:
          - $ref: '#/components/schemas/VisibilityEnum'
          default: private
      additionalProperties: false
    NewImpactRequest:
      type: object
      properties:
        from:
          type: string
          minLength: 1
          description: The release before. By default, the same as `to`.
        to:
          type: string
          minLength: 1
          description: The release after, or `draft`. By default, the request's release.
        changes:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 20000
          description: Unsaved changes in words, tried on top of `to`.
        games:
          type: integer
          minimum: 1
          default: 300
          description: For each deck.
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          default: 1
      additionalProperties: false
    NewPaperGameRequest:
      type: object
      properties:
        first:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: 'Who went first: 0 or 1, as in `decks`.'
        winner:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: Null needs the route `draw` or `unfinished`. Otherwise 0 or
            1, as in `decks`.
        route:
          nullable: true
          oneOf:
          - $ref: '#/components/schemas/RouteEnum'
          - $ref: '#/components/schemas/NullEnum'
        turns:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          description: One player's own turns.
        played:
          type: string
          format: date
          description: Today by default.
        notes:
          type: string
          maxLength: 4000
        card_notes:
          type: array
          items:
            $ref: '#/components/schemas/PaperCardNoteRequest'
          maxItems: 40
        release:
          type: string
          minLength: 1
          maxLength: 64
        decks:
          type: array
          items:
            nullable: true
            oneOf:
            - type: string
              description: A starter's or saved deck's slug, or SLUG@N.
            - type: object
              description: A deck that is not on the site.
              properties:
                name:
                  type: string
              required:
              - name
              additionalProperties: false
          maxItems: 2
          minItems: 2
        key:
          type: string
          minLength: 1
          description: Any text. Sent twice, it records once.
          maxLength: 200
      required:
      - decks
      additionalProperties: false
    NewRulingRequest:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            minLength: 1
          description: Slugs.
          minItems: 1
        text:
          type: string
          minLength: 1
        kind:
          type: string
          minLength: 1
          default: clarification
          description: Or `erratum`.
        date:
          type: string
          format: date
          description: Today, for a new ruling.
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
      required:
      - cards
      - reason
      - text
      additionalProperties: false
    NewSimulationRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/SimulationKindEnum'
        decks:
          type: array
          items:
            oneOf:
            - type: string
              description: A starter's or saved deck's slug, or SLUG@N.
            - type: object
              properties:
                list:
                  type: string
              required:
              - list
          maxItems: 16
        games:
          type: integer
          minimum: 1
          default: 1000
          description: In a round robin, for each pair.
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          default: 1
        opponent:
          oneOf:
          - type: string
            description: A starter's or saved deck's slug, or SLUG@N.
          - type: object
            properties:
              list:
                type: string
            required:
            - list
          description: A goldfish's. By default, a copy.
        seat:
          allOf:
          - $ref: '#/components/schemas/NewSimulationSeatEnum'
          description: 'A goldfish''s. By default, both.


            * `both` - both

            * `first` - first

            * `second` - second'
        mulligan:
          type: boolean
          description: A goldfish's. By default, true.
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotsEnum'
          maxItems: 2
          minItems: 2
      required:
      - decks
      - kind
      additionalProperties: false
    NewSimulationSeatEnum:
      enum:
      - both
      - first
      - second
      type: string
      description: '* `both` - both

        * `first` - first

        * `second` - second'
    NewTableRequest:
      type: object
      properties:
        decks:
          type: array
          items:
            oneOf:
            - type: string
              description: A starter's or saved deck's slug, or SLUG@N.
            - type: object
              properties:
                list:
                  type: string
              required:
              - list
          maxItems: 2
          minItems: 1
        opponent:
          allOf:
          - $ref: '#/components/schemas/OpponentEnum'
          default: default
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: Left out, it is chosen at random and never told.
        first:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: Left out, the seed decides.
        seat:
          type: integer
          maximum: 1
          minimum: 0
          default: 0
          description: Yours.
        scenario:
          type: string
          minLength: 1
          description: A judge scenario's text, in place of `decks`, `seed` and `first`.
          maxLength: 262144
      additionalProperties: false
    NotePage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/NoteRow'
      required:
      - count
      - next
      - previous
      - results
    NoteRequest:
      type: object
      properties:
        note:
          type: string
          description: Empty to remove it.
          maxLength: 500
      required:
      - note
      additionalProperties: false
    NoteRow:
      type: object
      properties:
        card:
          type: string
        name:
          type: string
        note:
          type: string
        changed_since:
          type: boolean
          description: The card played is not the one in this release.
        played:
          type: string
          format: date
        release:
          type: string
        author:
          type: string
          nullable: true
        decks:
          type: string
        result:
          type: string
        game_notes:
          type: string
        game:
          type: string
          format: uuid
      required:
      - author
      - card
      - changed_since
      - decks
      - game
      - game_notes
      - name
      - note
      - played
      - release
      - result
    NullEnum:
      enum:
      - null
    OceansCard:
      type: object
      description: Null is a number that the card lacks. Text and rulings come from
        an imported guide.
      properties:
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        game:
          type: string
        name:
          type: string
        other_names:
          type: array
          items:
            type: string
        type:
          type: string
          nullable: true
          description: '`trait`, `event` or `scenario`.'
        free_text:
          type: string
          description: The same as `text`.
        retired:
          type: boolean
        text:
          type: string
          description: What prints.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          description: Without the errata.
        url:
          type: string
          format: uri
          description: The card's page.
        image_url:
          type: string
          format: uri
        sources:
          type: object
          additionalProperties:
            type: string
          description: 'By field: `rulebook`, `partial`, `unknown`, `proposal` or
            a layer''s name.'
        version:
          type: integer
          nullable: true
          description: From 1, where cards share a name.
        migrate:
          type: integer
          nullable: true
        resolution:
          type: integer
          nullable: true
        forage:
          oneOf:
          - type: integer
            nullable: true
          - type: string
          nullable: true
          description: 'A number, or as printed: `?`, `x2` or `+2`.'
        attack:
          oneOf:
          - type: integer
            nullable: true
          - type: string
          nullable: true
          description: 'A number, or as printed: `?`, `x2` or `+2`.'
        defense:
          oneOf:
          - type: integer
            nullable: true
          - type: string
          nullable: true
          description: 'A number, or as printed: `?`, `x2` or `+2`.'
        gain:
          oneOf:
          - type: integer
            nullable: true
          - type: string
          nullable: true
          description: 'A number, or as printed: `?`, `x2` or `+2`.'
        aggressive:
          type: integer
          nullable: true
        complex:
          type: integer
          nullable: true
        icons:
          type: array
          items:
            type: string
        icon_notes:
          type: object
          additionalProperties:
            type: string
          description: 'By icon: when it counts.'
        set:
          type: string
          nullable: true
        errata:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        mentions:
          type: array
          items:
            type: string
          description: Slugs of the cards that its text, errata and rulings name.
        mentioned_by:
          type: array
          items:
            type: string
          description: Slugs of the cards that name it.
        mentioned_in:
          type: array
          items:
            type: string
          description: Slugs of the rules sections that name it.
      required:
      - aggressive
      - attack
      - complex
      - defense
      - errata
      - forage
      - free_text
      - gain
      - game
      - icon_notes
      - icons
      - image_url
      - mentioned_by
      - mentioned_in
      - mentions
      - migrate
      - name
      - other_names
      - resolution
      - retired
      - rulings
      - set
      - slug
      - sources
      - text
      - type
      - url
      - version
    Odds:
      type: object
      properties:
        turn:
          type: integer
        first:
          $ref: '#/components/schemas/SeatOdds'
        second:
          $ref: '#/components/schemas/SeatOdds'
        release:
          type: string
        zoo_size:
          type: integer
        question:
          type: string
        groups:
          type: array
          items:
            $ref: '#/components/schemas/FoundGroup'
        overlap:
          $ref: '#/components/schemas/OverlapEnum'
        notes:
          type: array
          items:
            type: string
        by_turn:
          type: array
          items:
            $ref: '#/components/schemas/TurnOdds'
          description: From turn 0 to `turn`, or to 10 at least.
      required:
      - by_turn
      - first
      - groups
      - notes
      - overlap
      - question
      - release
      - second
      - turn
      - zoo_size
    OddsQuestionRequest:
      type: object
      properties:
        deck:
          type: string
          minLength: 1
          description: A slug, or SLUG@N for a revision.
        list:
          type: string
          minLength: 1
          description: A decklist, instead of `deck`.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/CardGroupRequest'
          maxItems: 6
          minItems: 1
        turn:
          type: integer
          maximum: 30
          minimum: 0
          default: 3
          description: The player's own turn. 0 is the opening hand.
        overlap:
          allOf:
          - $ref: '#/components/schemas/OverlapEnum'
          default: separate
          description: 'Whether a drawn card counts for one group only, or for each
            that it is in.


            * `separate` - separate

            * `shared` - shared'
      required:
      - groups
      additionalProperties: false
    OpponentEnum:
      enum:
      - default
      - passive
      - human
      type: string
      description: '* `default` - default

        * `passive` - passive

        * `human` - human'
    Origin:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        author:
          type: string
          nullable: true
        revision:
          type: integer
          nullable: true
          description: Null for a starter, or if it is hidden.
      required:
      - author
      - name
      - revision
      - slug
    OtherName:
      type: object
      properties:
        name:
          type: string
        language:
          type: string
          default: ''
          description: 'Such as `de`. Empty: none.'
      required:
      - name
    OtherNameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        language:
          type: string
          default: ''
          description: 'Such as `de`. Empty: none.'
      required:
      - name
      additionalProperties: false
    OverlapEnum:
      enum:
      - separate
      - shared
      type: string
      description: '* `separate` - separate

        * `shared` - shared'
    Override:
      type: object
      properties:
        layer:
          type: string
        enabled:
          type: boolean
        values:
          type: object
          additionalProperties: {}
        reason:
          type: string
        author:
          type: string
        created:
          type: string
          format: date-time
      required:
      - author
      - created
      - enabled
      - layer
      - reason
      - values
    PaperCardNote:
      type: object
      properties:
        card:
          type: string
          description: A slug or a whole name.
          maxLength: 200
        note:
          type: string
          maxLength: 4000
      required:
      - card
      - note
    PaperCardNoteRequest:
      type: object
      properties:
        card:
          type: string
          minLength: 1
          description: A slug or a whole name.
          maxLength: 200
        note:
          type: string
          minLength: 1
          maxLength: 4000
      required:
      - card
      - note
      additionalProperties: false
    PaperCorrectionRequest:
      type: object
      properties:
        first:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: 'Who went first: 0 or 1, as in `decks`.'
        winner:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: Null needs the route `draw` or `unfinished`. Otherwise 0 or
            1, as in `decks`.
        route:
          nullable: true
          oneOf:
          - $ref: '#/components/schemas/RouteEnum'
          - $ref: '#/components/schemas/NullEnum'
        turns:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          description: One player's own turns.
        played:
          type: string
          format: date
          description: Today by default.
        notes:
          type: string
          maxLength: 4000
        card_notes:
          type: array
          items:
            $ref: '#/components/schemas/PaperCardNoteRequest'
          maxItems: 40
        release:
          type: string
          minLength: 1
          maxLength: 64
        decks:
          type: array
          items:
            nullable: true
            oneOf:
            - type: string
              description: A starter's or saved deck's slug, or SLUG@N.
            - type: object
              description: A deck that is not on the site.
              properties:
                name:
                  type: string
              required:
              - name
              additionalProperties: false
          description: Null leaves a deck as it is.
          maxItems: 2
          minItems: 2
      additionalProperties: false
    PaperDeck:
      type: object
      properties:
        name:
          type: string
        slug:
          type: string
          nullable: true
          description: Null if it is not on the site, or not for you.
        revision:
          type: integer
          nullable: true
      required:
      - name
      - revision
      - slug
    PaperFigure:
      type: object
      properties:
        measure:
          type: string
        label:
          type: string
        people:
          $ref: '#/components/schemas/PaperRate'
        bots:
          allOf:
          - $ref: '#/components/schemas/PaperRate'
          nullable: true
        deck:
          type: string
          nullable: true
        opponent:
          type: string
          nullable: true
        release:
          type: string
          nullable: true
          description: Given among `others`.
        report:
          type: string
          format: uuid
          nullable: true
          description: The simulation behind a pair's `bots`.
      required:
      - bots
      - deck
      - label
      - measure
      - opponent
      - people
      - release
      - report
    PaperGame:
      type: object
      properties:
        first:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: 'Who went first: 0 or 1, as in `decks`.'
        winner:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
          description: Null needs the route `draw` or `unfinished`. Otherwise 0 or
            1, as in `decks`.
        route:
          nullable: true
          oneOf:
          - $ref: '#/components/schemas/RouteEnum'
          - $ref: '#/components/schemas/NullEnum'
        turns:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          description: One player's own turns.
        played:
          type: string
          format: date
          description: Today by default.
        notes:
          type: string
          maxLength: 4000
        card_notes:
          type: array
          items:
            $ref: '#/components/schemas/PaperCardNote'
          maxItems: 40
        release:
          type: string
          maxLength: 64
        id:
          type: string
          format: uuid
        url:
          type: string
        page_url:
          type: string
        author:
          type: string
          nullable: true
          description: Null for a guest.
        pool_hash:
          type: string
        decks:
          type: array
          items:
            $ref: '#/components/schemas/PaperDeck'
      required:
      - author
      - decks
      - id
      - page_url
      - pool_hash
      - url
    PaperGamePage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/PaperGame'
      required:
      - count
      - next
      - previous
      - results
    PaperRate:
      type: object
      properties:
        games:
          type: integer
        count:
          type: integer
          nullable: true
        share:
          type: object
          additionalProperties:
            type: number
            format: double
          description: '`value`, `low` and `high`, at 95%.'
      required:
      - count
      - games
      - share
    PaperResults:
      type: object
      properties:
        release:
          type: string
        games:
          type: integer
          description: People's finished games with these very lists and cards.
        median_turns:
          type: integer
          nullable: true
        overall:
          type: array
          items:
            $ref: '#/components/schemas/PaperFigure'
        pairs:
          type: array
          items:
            $ref: '#/components/schemas/PaperFigure'
        others:
          type: array
          items:
            $ref: '#/components/schemas/PaperFigure'
          description: Games with other lists or cards.
      required:
      - games
      - median_turns
      - others
      - overall
      - pairs
      - release
    PartEnum:
      enum:
      - main
      - alien
      - deckend
      - token
      - counter
      - boss
      type: string
      description: '* `main` - main

        * `alien` - alien

        * `deckend` - deckend

        * `token` - token

        * `counter` - counter

        * `boss` - boss'
    PreviewedCard:
      type: object
      properties:
        card:
          type: string
        differences:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
      required:
      - card
      - differences
    PrintChanges:
      type: object
      properties:
        since:
          type: string
        take_out:
          type: array
          items:
            $ref: '#/components/schemas/PrintSwap'
        put_in:
          type: array
          items:
            $ref: '#/components/schemas/PrintSwap'
      required:
      - put_in
      - since
      - take_out
    PrintItem:
      type: object
      properties:
        key:
          type: string
          description: A card's slug, or the key of a write-in token or a counter.
        name:
          type: string
        part:
          $ref: '#/components/schemas/PartEnum'
        copies:
          type: integer
      required:
      - copies
      - key
      - name
      - part
    PrintPack:
      type: object
      properties:
        name:
          type: string
        deck:
          type: string
          nullable: true
        owner:
          type: string
          description: The mark on its cards.
        items:
          type: array
          items:
            $ref: '#/components/schemas/PrintItem'
          description: What goes on the sheets.
        changes:
          allOf:
          - $ref: '#/components/schemas/PrintChanges'
          nullable: true
          description: Null without `since`.
      required:
      - changes
      - deck
      - items
      - name
      - owner
    PrintPlan:
      type: object
      properties:
        summary:
          type: string
        release:
          type: string
        sheets:
          type: integer
          description: 'Sheets of paper: 0 if nothing has changed.'
        pages:
          type: integer
          description: Pages of the PDF, backs included.
        cards:
          type: integer
        legal:
          type: boolean
        warnings:
          type: array
          items:
            type: string
        digest:
          type: string
          description: It moves with the decks' lists and cards.
        packs:
          type: array
          items:
            $ref: '#/components/schemas/PrintPack'
          description: One for each deck, or one for a search.
      required:
      - cards
      - digest
      - legal
      - packs
      - pages
      - release
      - sheets
      - summary
      - warnings
    PrintRecord:
      type: object
      properties:
        printed:
          type: string
          format: date-time
        release:
          type: string
        revision:
          type: integer
          nullable: true
          description: Null for a starter.
        owner:
          type: string
          description: The mark on its cards.
      required:
      - owner
      - printed
      - release
      - revision
    PrintSwap:
      type: object
      properties:
        key:
          type: string
          description: A card's slug, or the key of a write-in token or a counter.
        name:
          type: string
        part:
          $ref: '#/components/schemas/PartEnum'
        copies:
          type: integer
        reason:
          type: string
      required:
      - copies
      - key
      - name
      - part
      - reason
    Printing:
      type: object
      properties:
        set_code:
          type: string
        number:
          type: string
        name:
          type: string
          default: ''
          description: If it prints another name.
      required:
      - number
      - set_code
    PrintingRequest:
      type: object
      properties:
        set_code:
          type: string
          minLength: 1
        number:
          type: string
          minLength: 1
        name:
          type: string
          default: ''
          description: If it prints another name.
      required:
      - number
      - set_code
      additionalProperties: false
    PublicationRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        notes:
          type: string
        default:
          type: boolean
          default: true
        baseline:
          type: boolean
          description: By default, after the first import.
        fingerprint:
          type: string
          minLength: 1
          description: From `releases/draft/changes/`. If the draft has moved since,
            you get a 409.
      required:
      - name
      additionalProperties: false
    RandomDeck:
      type: object
      properties:
        legal:
          type: boolean
        release:
          type: string
        zones:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
          description: 'For `main` and `alien`, or in the Boss game `boss`: copies
            by slug.'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/DeckProblem'
        advice:
          type: array
          items:
            $ref: '#/components/schemas/Advice'
        notices:
          type: array
          items:
            type: string
          description: What was assumed or set aside in reading.
        seed:
          type: integer
          description: Ask with it to get this deck again.
        list:
          type: string
          description: The deck as decklist text.
      required:
      - advice
      - legal
      - list
      - notices
      - problems
      - release
      - seed
      - zones
    ReadLine:
      type: object
      properties:
        line:
          type: integer
          nullable: true
          description: Null for a part of XML or JSON.
        text:
          type: string
        kind:
          type: string
          description: 'One of: card, unknown, problem, skipped, title, heading, comment,
            total, blank.'
        meaning:
          type: string
      required:
      - kind
      - line
      - meaning
      - text
    Release:
      type: object
      properties:
        name:
          type: string
        game:
          type: string
        notes:
          type: string
        default:
          type: boolean
        baseline:
          type: boolean
          description: The first release with the designer's real card list.
        author:
          type: string
          nullable: true
        published:
          type: string
          format: date-time
          nullable: true
          description: Null for the draft and shipped ones.
        pool_hash:
          type: string
        card_count:
          type: integer
        starters:
          type: array
          items:
            type: string
          description: The slugs of its starter decks.
      required:
      - author
      - baseline
      - card_count
      - default
      - game
      - name
      - notes
      - pool_hash
      - published
      - starters
    ReleaseCards:
      type: object
      properties:
        game:
          type: string
        release:
          type: string
        pool_hash:
          type: string
        format:
          type: object
          additionalProperties: {}
          description: Deck sizes, copy limit, victory target and the like.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - cards
      - format
      - game
      - pool_hash
      - release
    ReleaseChanges:
      type: object
      properties:
        game:
          type: string
        to:
          type: string
        fingerprint:
          type: string
          description: Of the cards, starters and rulings of `to`.
        summary:
          type: string
        added:
          type: array
          items:
            $ref: '#/components/schemas/ListedCard'
        removed:
          type: array
          items:
            $ref: '#/components/schemas/ListedCard'
        retired:
          type: array
          items:
            $ref: '#/components/schemas/ListedCard'
        renamed:
          type: array
          items:
            $ref: '#/components/schemas/RenamedCard'
        changed:
          type: array
          items:
            $ref: '#/components/schemas/ChangedCard'
          description: The renamed and the retired too.
        format:
          type: array
          items:
            $ref: '#/components/schemas/ComparedField'
        starters:
          type: array
          items:
            $ref: '#/components/schemas/ComparedStarter'
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/ComparedRuling'
        markdown:
          type: string
          description: The changelog, to paste into a chat.
        from:
          type: string
          nullable: true
      required:
      - added
      - changed
      - fingerprint
      - format
      - from
      - game
      - markdown
      - removed
      - renamed
      - retired
      - rulings
      - starters
      - summary
      - to
    RematchRequest:
      type: object
      properties:
        release:
          type: string
          minLength: 1
          description: To play its cards of today.
          maxLength: 64
      additionalProperties: false
    RenamedCard:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        former_name:
          type: string
      required:
      - former_name
      - name
      - slug
    Report:
      type: object
      properties:
        games:
          type: integer
        seed:
          type: integer
        release:
          type: string
        pool_hash:
          type: string
        summary:
          type: string
        capped:
          type: integer
          description: Games that were stopped at a limit. They are not draws.
        warnings:
          type: array
          items:
            type: string
        timing:
          type: object
          additionalProperties:
            type: number
            format: double
        kind:
          $ref: '#/components/schemas/SimulationKindEnum'
        draws:
          type: integer
        first_player_win_rate:
          $ref: '#/components/schemas/Share'
        decks:
          type: array
          items:
            $ref: '#/components/schemas/ReportedDeck'
      required:
      - capped
      - decks
      - draws
      - first_player_win_rate
      - games
      - kind
      - pool_hash
      - release
      - seed
      - summary
      - timing
      - warnings
    ReportedCard:
      type: object
      properties:
        invoked:
          $ref: '#/components/schemas/Share'
        invoked_by_turn:
          type: array
          items:
            type: number
            format: double
          description: 30 shares of the games, from the deck's own turn 1.
      required:
      - invoked
      - invoked_by_turn
    ReportedDeck:
      type: object
      description: Each game adds figures of its own.
      properties:
        games:
          type: integer
        wins:
          type: integer
        win_rate:
          $ref: '#/components/schemas/Share'
        routes:
          type: object
          additionalProperties:
            type: integer
          description: Its wins, by how they were won.
        turns:
          type: object
          additionalProperties: {}
          description: By milestone, when it was reached.
        measures:
          type: object
          additionalProperties: {}
        cards:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ReportedCard'
          description: By slug.
      required:
      - cards
      - games
      - measures
      - routes
      - turns
      - win_rate
      - wins
    RestorationRequest:
      type: object
      properties:
        revision:
          type: integer
          description: The latest that you have seen. If it is stale, you get a 409.
        note:
          type: string
          maxLength: 500
      additionalProperties: false
    RevertRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
      required:
      - reason
      additionalProperties: false
    Revision:
      type: object
      properties:
        slug:
          type: string
        url:
          type: string
          format: uri
          description: The deck's page.
        name:
          type: string
        revision:
          type: integer
        saved:
          type: string
          format: date-time
        note:
          type: string
        autosave:
          type: boolean
        restored_from:
          type: integer
          nullable: true
        difference:
          allOf:
          - $ref: '#/components/schemas/DeckDifference'
          nullable: true
          description: From the revision before. Null for the first that you may see.
        other_changes:
          type: array
          items:
            type: string
          description: In sentences.
        list:
          type: string
          description: As decklist text.
      required:
      - autosave
      - difference
      - list
      - name
      - note
      - other_changes
      - restored_from
      - revision
      - saved
      - slug
      - url
    RevisionPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
      required:
      - count
      - next
      - previous
      - results
    RouteEnum:
      enum:
      - corpse
      - zoo
      - alien
      - concession
      - attack
      - stealth
      - charge
      - draw
      - unfinished
      type: string
      description: '* `corpse` - corpse

        * `zoo` - zoo

        * `alien` - alien

        * `concession` - concession

        * `attack` - attack

        * `stealth` - stealth

        * `charge` - charge

        * `draw` - draw

        * `unfinished` - unfinished'
    RulesSection:
      type: object
      properties:
        slug:
          type: string
        chapter:
          type: string
        title:
          type: string
        text:
          type: string
          description: One paragraph a line. A bullet starts with `- `.
        mentions:
          type: array
          items:
            type: string
            pattern: ^[-a-zA-Z0-9_]+$
          description: The cards that it names.
        url:
          type: string
          format: uri
          description: Its page.
      required:
      - chapter
      - mentions
      - slug
      - text
      - title
      - url
    Ruling:
      type: object
      properties:
        date:
          type: string
          format: date
          nullable: true
          description: Null for one from a reference guide.
        kind:
          type: string
          description: '`clarification` or `erratum`.'
        text:
          type: string
      required:
      - date
      - kind
      - text
    RulingPutRequest:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            minLength: 1
          description: Slugs.
          minItems: 1
        text:
          type: string
          minLength: 1
        kind:
          type: string
          minLength: 1
          default: clarification
          description: Or `erratum`.
        date:
          type: string
          format: date
          description: Today, for a new ruling.
        reason:
          type: string
          minLength: 1
          description: Why. The history shows it.
        based_on:
          type: integer
          minimum: 0
          description: 'The `revision` that you read. If the same thing has changed
            since: 409.'
      required:
      - based_on
      - cards
      - reason
      - text
      additionalProperties: false
    SampleHand:
      type: object
      properties:
        release:
          type: string
        seed:
          type: integer
        seat:
          $ref: '#/components/schemas/SeatEnum'
        opening:
          type: array
          items:
            $ref: '#/components/schemas/Dealt'
        redraw:
          type: array
          items:
            type: integer
        kept:
          type: array
          items:
            $ref: '#/components/schemas/Dealt'
        replacements:
          type: array
          items:
            $ref: '#/components/schemas/Dealt'
        draws:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
        aliens:
          type: array
          items:
            $ref: '#/components/schemas/Dealt'
          description: The Alien Deck, in its shuffled order.
        zoo_size:
          type: integer
          description: After the draws.
        ended:
          type: boolean
          description: An empty Zoo has ended the game.
      required:
      - aliens
      - draws
      - ended
      - kept
      - opening
      - redraw
      - release
      - replacements
      - seat
      - seed
      - zoo_size
    SeatEnum:
      enum:
      - first
      - second
      type: string
      description: '* `first` - first

        * `second` - second'
    SeatOdds:
      type: object
      properties:
        cards:
          type: integer
          description: In the hand by then, if none is played.
        keep:
          allOf:
          - $ref: '#/components/schemas/Chance'
          description: Without a mulligan.
        mulligan:
          allOf:
          - $ref: '#/components/schemas/Chance'
          description: Keeping every card of the groups, redrawing all others.
      required:
      - cards
      - keep
      - mulligan
    SeenRevisionRequest:
      type: object
      properties:
        revision:
          type: integer
          description: The latest that you have seen. If it is stale, you get a 409.
      additionalProperties: false
    Share:
      type: object
      description: With its 95% interval.
      properties:
        value:
          type: number
          format: double
        low:
          type: number
          format: double
        high:
          type: number
          format: double
      required:
      - high
      - low
      - value
    Simulation:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        url:
          type: string
          format: uri
          description: Poll this for the report.
        page_url:
          type: string
          format: uri
          description: The report's page.
        status:
          $ref: '#/components/schemas/StatusEnum'
        games:
          type: integer
        games_done:
          type: integer
        error:
          type: string
          nullable: true
          description: Why it failed.
        report:
          allOf:
          - $ref: '#/components/schemas/AnyReport'
          nullable: true
          description: Null until the status is `done`.
      required:
      - error
      - games
      - games_done
      - id
      - kind
      - page_url
      - report
      - status
      - url
    SimulationKindEnum:
      enum:
      - goldfish
      - matchup
      - round_robin
      type: string
      description: '* `goldfish` - goldfish

        * `matchup` - matchup

        * `round_robin` - round_robin'
    StarterRequest:
      type: object
      properties:
        list:
          type: string
          minLength: 1
          description: Decklist text.
        name:
          type: string
          minLength: 1
          maxLength: 100
        notes:
          type: string
        based_on:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The draft's revision that you saw. A later change to this starter
            is a 409.
      required:
      - list
      additionalProperties: false
    StatusEnum:
      enum:
      - queued
      - running
      - done
      - failed
      - cancelled
      type: string
      description: '* `queued` - queued

        * `running` - running

        * `done` - done

        * `failed` - failed

        * `cancelled` - cancelled'
    SupplyToken:
      type: object
      properties:
        card:
          type: string
        name:
          type: string
        each:
          type: integer
        proposed:
          type: boolean
      required:
      - card
      - each
      - name
      - proposed
    Table:
      type: object
      properties:
        game:
          type: string
        release:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TableSeat'
        view:
          type: object
          additionalProperties: {}
          description: Every zone, as `view.seat` sees it.
        cards:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
          description: By slug, what is printed on those in sight.
        log:
          type: array
          items:
            $ref: '#/components/schemas/TableLine'
        outcome:
          allOf:
          - $ref: '#/components/schemas/TableOutcome'
          nullable: true
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri
        step:
          type: integer
        status:
          type: string
          description: '`running`, `finished` or `read_only`.'
        opponent:
          $ref: '#/components/schemas/OpponentEnum'
        seed:
          type: integer
          nullable: true
          description: Null unless you chose it.
        warnings:
          type: array
          items:
            type: string
        pending:
          allOf:
          - $ref: '#/components/schemas/TableDecision'
          nullable: true
        can_undo:
          type: boolean
        frame:
          type: integer
      required:
      - can_undo
      - cards
      - frame
      - game
      - id
      - log
      - opponent
      - outcome
      - pending
      - release
      - seats
      - seed
      - status
      - step
      - url
      - view
      - warnings
    TableAnswerRequest:
      type: object
      properties:
        step:
          type: integer
          description: The table's, as you last read it. Any other is 409.
        option:
          oneOf:
          - type: string
          - type: array
            items:
              type: string
            minItems: 1
          description: A list holds steps of one choice, taken all or not at all.
      required:
      - option
      - step
      additionalProperties: false
    TableDecision:
      type: object
      properties:
        seat:
          type: integer
          maximum: 1
          minimum: 0
        kind:
          type: string
        prompt:
          type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/TableOption'
        about:
          type: integer
          nullable: true
          description: The card that raised the question.
        effect:
          type: string
          nullable: true
        picking:
          type: string
          nullable: true
          description: What a pick means, if `effect` leaves it open.
        chosen:
          type: array
          items:
            type: integer
          description: The cards picked so far.
        revealed:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Cards that it names and `view` lacks.
        payment:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`{cost, needs, paying}`'
        split:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`{left, defenders, shares}`'
        unavailable:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`{card, reason, missing}`'
      required:
      - about
      - chosen
      - effect
      - kind
      - options
      - payment
      - picking
      - prompt
      - revealed
      - seat
      - split
      - unavailable
    TableHint:
      type: object
      properties:
        step:
          type: integer
        option:
          $ref: '#/components/schemas/TableOption'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/TableOption'
          description: All of a choice that is made in steps.
        payment:
          type: array
          items:
            type: integer
          description: The cards that the bot would pay with.
      required:
      - option
      - payment
      - step
      - steps
    TableLine:
      type: object
      properties:
        turn:
          type: integer
        active:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
        text:
          type: string
        new:
          type: boolean
      required:
      - active
      - new
      - text
      - turn
    TableOption:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        verb:
          type: string
        card:
          type: integer
          nullable: true
          description: The id of the card that it is about.
        number:
          type: integer
          nullable: true
          description: 'In the Boss game, the zone: 0 to 2.'
      required:
      - card
      - id
      - label
      - number
      - verb
    TableOutcome:
      type: object
      properties:
        winner:
          type: integer
          maximum: 1
          minimum: 0
          nullable: true
        reason:
          type: string
        text:
          type: string
      required:
      - reason
      - text
      - winner
    TablePage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedTable'
      required:
      - count
      - next
      - previous
      - results
    TableSeat:
      type: object
      properties:
        letter:
          type: string
        name:
          type: string
        deck:
          type: string
          nullable: true
        player:
          type: string
          description: '`human`, `passive` or a bot''s name.'
      required:
      - deck
      - letter
      - name
      - player
    TableStepRequest:
      type: object
      properties:
        step:
          type: integer
          description: The table's, as you last read it. Any other is 409.
      required:
      - step
      additionalProperties: false
    TakeOverRequest:
      type: object
      properties:
        seat:
          type: integer
          maximum: 1
          minimum: 0
        opponent:
          $ref: '#/components/schemas/OpponentEnum'
      additionalProperties: false
    TurnOdds:
      type: object
      properties:
        turn:
          type: integer
        first:
          $ref: '#/components/schemas/SeatOdds'
        second:
          $ref: '#/components/schemas/SeatOdds'
      required:
      - first
      - second
      - turn
    TypeCount:
      type: object
      properties:
        type:
          type: string
          nullable: true
        label:
          type: string
        copies:
          $ref: '#/components/schemas/Figure'
      required:
      - copies
      - label
      - type
    VisibilityEnum:
      enum:
      - private
      - unlisted
      - public
      type: string
      description: '* `private` - private

        * `unlisted` - unlisted

        * `public` - public'
    WebCard:
      type: object
      description: A card can help pay for another if it `supplies` a food that the
        other `needs`.
      properties:
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
        copies:
          type: integer
          nullable: true
          description: In the deck. Null for a token, or no deck.
        level:
          type: integer
          description: Its trophic level in this web. Resources are 1.
        staple:
          type: string
          nullable: true
          description: The highest food in its cost.
        needs:
          type: array
          items:
            $ref: '#/components/schemas/FoodNeed'
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/Food'
          description: Among the foods that this web's cards need.
      required:
      - copies
      - level
      - name
      - needs
      - slug
      - staple
      - supplies
    WhatIfKindEnum:
      enum:
      - comparison
      - impact
      type: string
      description: '* `comparison` - comparison

        * `impact` - impact'
    WhatIfReport:
      type: object
      properties:
        games:
          type: integer
        seed:
          type: integer
        release:
          type: string
        pool_hash:
          type: string
        summary:
          type: string
        capped:
          type: integer
          description: Games that were stopped at a limit. They are not draws.
        warnings:
          type: array
          items:
            type: string
        timing:
          type: object
          additionalProperties:
            type: number
            format: double
        kind:
          $ref: '#/components/schemas/WhatIfKindEnum'
        before:
          type: object
          additionalProperties: {}
          description: '`release`, `pool_hash`, and whether it has `unsaved` changes.'
        after:
          type: object
          additionalProperties: {}
        measures:
          type: object
          additionalProperties: {}
          description: A comparison's shifts.
        decks:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: An impact's, by deck.
      required:
      - after
      - before
      - capped
      - games
      - kind
      - pool_hash
      - release
      - seed
      - summary
      - timing
      - warnings
    WordedField:
      type: object
      properties:
        field:
          type: string
        nature:
          $ref: '#/components/schemas/NatureEnum'
        before:
          $ref: '#/components/schemas/WordedValue'
        after:
          $ref: '#/components/schemas/WordedValue'
      required:
      - after
      - before
      - field
      - nature
    WordedValue:
      type: object
      properties:
        value:
          nullable: true
        text:
          type: string
          description: As it prints, with a dagger if it is a proposal.
        source:
          type: string
          nullable: true
      required:
      - source
      - text
      - value
    Worth:
      type: object
      properties:
        corpse_value:
          type: integer
        copies:
          $ref: '#/components/schemas/Figure'
      required:
      - copies
      - corpse_value
    Problem:
      type: object
      description: RFC 9457 problem details. Some codes add members, such as `suggestions`.
      required:
      - type
      - title
      - status
      - code
      - detail
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, and meant for programs.
        detail:
          type: string
          description: Names the cause, for people.
      additionalProperties: true
      example:
        type: about:blank
        title: Not Found
        status: 404
        code: unknown_card
        detail: No card is named “orka”. Did you mean Orca?
        suggestions:
        - Orca
  securitySchemes:
    tokenAuth:
      type: apiKey
      in: header
      name: Authorization
      description: Token-based authentication with required prefix "Token"
  responses:
    Throttled:
      description: '`throttled`: a rate limit was reached.'
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused:
      description: The request was refused.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
