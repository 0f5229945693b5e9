"""Keyboards, pads, sticks, mouse and touch: SDL events in, intents out."""
