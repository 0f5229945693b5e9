"""What scenes are drawn with. Start with screen.py, buttons.py and pen.py."""
