"""What phones show beside each scene.

A phone's message never becomes a press in a menu. It can only ask for a seat, or press a button
that one of the companions here has offered to that phone.
"""
