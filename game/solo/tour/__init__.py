"""The Tour: a road of tables against named rivals, with three stars at each (docs/tour.md)."""
