#!/bin/sh
# Adds the game in this folder to your desktop's menu. Run it again if you move the folder.
set -eu
cd "$(dirname "$0")"
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
entry="$menu/shliff-shloff.desktop"
mkdir -p "$menu"
grep -v -e '^#' -e '^Exec=' -e '^Icon=' shliff-shloff.desktop >"$entry"
# Path takes a folder's name as it is, where Exec would need it quoted.
printf 'Path=%s\nExec=env ./shliff-shloff\nIcon=%s/shliff-shloff.png\n' "$PWD" "$PWD" >>"$entry"
echo "Shliff Shloff is in your menu. To take it out, delete $entry"
