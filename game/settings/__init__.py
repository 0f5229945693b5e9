"""The settings: what each one is, the files that set them, and the controls."""
