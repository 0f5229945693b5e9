"""Speed, as ratios to plain pygame in the same run. Usage: python -m tools.bench"""
