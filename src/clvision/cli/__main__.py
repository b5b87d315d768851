"""`python -m clvision.cli` is the `clvision` command."""

from clvision.cli import main

if __name__ == "__main__":
    main()
