"""What every kind of run builds on: a game's lab, the stored setup, forms and API shapes."""
