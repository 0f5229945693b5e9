"""What a party adds to a table: votes, what each person did, and a round for practice."""
