from cards.tabular.user_files import FileKind

DECKLIST = FileKind("a decklist", "Use plain text, CSV, XLSX, JSON, .cod, .dek or .o8d.")
