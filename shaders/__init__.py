"""GLSL sources, installed as game.shaders."""
