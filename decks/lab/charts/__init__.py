"""Charts that the server draws as SVG, placed by percentages so that they fill any width."""
