"""What each selector finds, a module for each family. Nothing here changes the game."""
