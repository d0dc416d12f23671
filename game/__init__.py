"""Yatzy. The commands and the file formats are the public interface; these modules are not."""

__version__ = "1.0.0"
