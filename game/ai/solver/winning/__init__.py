"""Final totals, and the chances of winning with them."""
