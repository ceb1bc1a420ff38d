"""The web server and the worker, and the processes they run in."""
