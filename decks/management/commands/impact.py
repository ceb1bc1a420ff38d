from decks.lab.kinds.impact import ImpactCommand

Command = ImpactCommand
