"""Excel and OpenDocument workbooks, read as they look on the screen."""
