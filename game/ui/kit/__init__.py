"""One thin layer of drawing, layout and focus over Panda3D's 2D scene graph."""
