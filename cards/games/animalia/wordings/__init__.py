"""Reading designers' wordings into abilities when cards are saved or tried."""
