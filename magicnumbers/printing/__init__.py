"""The one card renderer, and sheets. Import its modules directly: most of them are heavy."""
