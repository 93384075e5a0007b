"""`python -m dora` is the `dora` command."""

from dora.cli.main import main

main()
