"""Where everything on the table lies."""

from .seats import SeatPlace
from .table import TableLayout, table_layout

__all__ = ["SeatPlace", "TableLayout", "table_layout"]
