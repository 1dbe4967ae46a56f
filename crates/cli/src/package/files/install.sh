#!/bin/sh
# The game runs from any folder. This copies it to ~/.local, and so into the desktop's menu.
set -eu
cd "$(dirname "$0")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
install -D -m 755 "./{{name}}" "$HOME/.local/bin/{{name}}"
install -D -m 644 "./{{name}}.desktop" "$data/applications/{{name}}.desktop"
install -D -m 644 "./{{name}}.png" "$data/icons/hicolor/256x256/apps/{{name}}.png"
echo "Installed $HOME/.local/bin/{{name}}. The menu starts it if that folder is on your PATH."
