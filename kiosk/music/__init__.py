"""Notes, intervals, levels, tunes and their questions."""
