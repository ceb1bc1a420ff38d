"""Puts a print job on paper. `paper.py` and `job.py` load no PDF library; the others do."""
