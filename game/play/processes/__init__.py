"""What runs in other processes: a user's bots, and long simulations."""
