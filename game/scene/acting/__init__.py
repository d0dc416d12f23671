"""What a rival does of its own accord: its face, its gaze and its gestures."""

from game.scene.acting.actor import Actor

__all__ = ["Actor"]
