"""The parts that screens are built from: buttons, pages, the title and announcements."""
