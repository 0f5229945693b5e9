"""What scenes are drawn and animated with: text, widgets, art, themes and the timeline."""
