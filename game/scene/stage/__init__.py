"""What stands where and how it moves, driven by the match's events. docs/stage.md explains the parts."""
