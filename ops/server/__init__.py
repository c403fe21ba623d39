"""The command `serve`, and the web server."""
