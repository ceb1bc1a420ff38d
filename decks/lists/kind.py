from cards.user_files import FileKind

DECKLIST = FileKind("a decklist", "Use plain text, CSV, XLSX, .cod, .dek or .o8d.")
