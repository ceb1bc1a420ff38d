from cards.tabular.writing import as_csv, shown_cell

__all__ = ["as_csv", "shown_cell"]
