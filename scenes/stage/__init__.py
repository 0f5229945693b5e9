"""The machinery under the scenes: window, loop, scene stack, sound and input devices."""
