"""The scorecard and the screens."""
