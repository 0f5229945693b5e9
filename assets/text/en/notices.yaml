notice:
  damaged: "{warning} {file} was damaged. It has been set aside in the data folder, and nothing was overwritten."
  newer: "{warning} {file} comes from a newer version of the game, and was left as it is. Update the game to open it."
  unwritable: "{warning} Nothing can be saved: the disk is full or read-only. Play goes on, and saving resumes once that is mended."
  theme: "{warning} The theme {file} can no longer be read, so the table stays as it is."
