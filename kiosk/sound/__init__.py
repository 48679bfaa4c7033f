"""Tones, effects and speech, as samples."""
