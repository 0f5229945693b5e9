"""The machinery under the scenes: window, loop, scene stack and sound."""
