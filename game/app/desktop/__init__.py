"""What each system needs that Panda3D leaves undone. docs/desktops.md has the reasons."""
