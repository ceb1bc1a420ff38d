from decks.lab.kinds.goldfish import GoldfishCommand

Command = GoldfishCommand
