"""What every part may use: problems, decoding, safe writes and the bundled data."""
