"""The web server: a thin shell of pages, a JSON API and WebSockets round the rooms."""
