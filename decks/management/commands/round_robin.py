from decks.lab.kinds.round_robin import RoundRobinCommand

Command = RoundRobinCommand
