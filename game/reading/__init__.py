"""Reading and writing YAML so that text stays text, and a mistake names its line."""
