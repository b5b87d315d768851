"""The `clvision` command."""
