"""Look & Listen. Every module here is private: the manual lists the public commands and file formats."""
