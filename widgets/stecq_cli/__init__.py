"""The `stecq` command and its subcommands."""
