from decks.lab.kinds.comparison import WhatIfCommand

Command = WhatIfCommand
