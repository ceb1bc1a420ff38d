"""Charts that the server draws as SVG. `{% load lab %}` has their tags, and charts.css the look.

Positions are percentages, so a chart fills any width while its text keeps its size.
"""
