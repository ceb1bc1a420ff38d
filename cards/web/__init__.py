"""What the pages and API routes of every feature share."""
