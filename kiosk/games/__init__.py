"""The rules of the games. They know no pygame, pins, clock or words."""
