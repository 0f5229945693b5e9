"""The table. One scene shows every game; a source decides where its moves come from."""
