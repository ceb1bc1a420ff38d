"""Importing a reference guide: card text, rulings, errata and rules sections."""
