"""Where everything on the table lies."""

from .seats import SeatPlace
from .table import STRIP, TableLayout, table_layout

__all__ = ["STRIP", "SeatPlace", "TableLayout", "table_layout"]
