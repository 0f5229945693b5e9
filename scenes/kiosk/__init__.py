"""What only the kiosk has."""
