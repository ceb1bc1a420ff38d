"""The card face: one vector layout, for the screen and for paper."""
