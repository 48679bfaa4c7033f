"""The commands of `look-listen`, one module each, with `configure(parser)` and `run(args)`."""
