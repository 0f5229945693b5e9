"""The claim codes: shown to a visitor once, and checked by the operator."""
