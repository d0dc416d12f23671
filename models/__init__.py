"""The .glb models and their pictures, installed as game.models."""
