# How several things are written on one line.
list:
  keys: ", "  # between the names of keys
  facts: "  ·  "  # between short facts, such as the round and the seed
