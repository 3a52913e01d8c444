"""The subcommands of `dendrita`, one module each."""
