"""Keeps the translations in step with the English. docs/languages.md says how to use it."""
