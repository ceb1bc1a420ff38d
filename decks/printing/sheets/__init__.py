"""A print job on paper. Only `render.py` and what it draws with load the PDF libraries."""
