"""The designers' pages. They read forms and call `cards.editing`."""
