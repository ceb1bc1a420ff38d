"""Analyses an Animalia deck from its cards alone: advice, numbers, odds and sample hands."""
