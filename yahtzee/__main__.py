"""`python -m yahtzee` is the `yahtzee` command."""

from yahtzee.tools.cli import main

main()
