"""Files for Tabletop Simulator and Cockatrice, and the pictures that they point at."""
