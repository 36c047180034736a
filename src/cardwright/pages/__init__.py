"""The HTML and the built front end, which a server serves and an export writes out."""
