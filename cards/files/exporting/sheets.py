from cards.tabular.writing import write_sheet

__all__ = ["write_sheet"]
