"""The subcommands: each has a docstring, `add_arguments(parser)` and `run(args)`."""
