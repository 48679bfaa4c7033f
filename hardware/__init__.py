"""Buttons, lamps, ring and speaker, and their mocks. Private to Look & Listen."""
