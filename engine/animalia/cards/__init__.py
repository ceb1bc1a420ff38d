"""What a card is: its schema, cost notation, ability vocabulary and wording."""
