"""The flow: what is asked now, and what an answer does."""
