#!/bin/sh
# The game runs from any folder. This copies it to ~/.local, and so into the desktop's menu.
set -eu
cd "$(dirname "$0")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
install -D -m 755 "./{{name}}" "$HOME/.local/bin/{{name}}"
# A game with folders of assets looks for them beside itself, so it moves in with them.
set -- ./*/
if [ -d "$1" ]; then
    game="$HOME/.local/lib/coinop-games/{{name}}"
    rm -rf "$game"
    mkdir -p "$game"
    for part in "./{{name}}" "$@"; do cp -R "${part%/}" "$game"; done
    ln -sf "$game/{{name}}" "$HOME/.local/bin/{{name}}"
fi
install -D -m 644 "./{{name}}.desktop" "$data/applications/{{name}}.desktop"
install -D -m 644 "./{{name}}.png" "$data/icons/hicolor/256x256/apps/{{name}}.png"
echo "Installed $HOME/.local/bin/{{name}}. The menu starts it if that folder is on your PATH."
