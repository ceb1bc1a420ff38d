"""Tables: games that people play in the browser or over the API."""
