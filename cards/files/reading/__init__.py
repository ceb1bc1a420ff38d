"""From the bytes of card files to typed rows. `reader.read_card_files` is the way in."""
