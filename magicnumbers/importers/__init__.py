"""Other programs' files to decks: a reader for each kind, and one assembler for them all."""
