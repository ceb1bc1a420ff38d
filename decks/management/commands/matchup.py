from decks.lab.kinds.matchup import MatchupCommand

Command = MatchupCommand
