"""Keys, pairing, and how phones find and trust the server."""
