language-name = Français

## The menu bar

menu-game = Jeu
    .mnemonic = J
game-new = Nouvelle partie
    .mnemonic = N
game-save = Sauvegarder…
    .mnemonic = S
game-load = Charger…
    .mnemonic = C
game-undo = Annuler
    .mnemonic = A
game-redo = Rétablir
    .mnemonic = R
game-full-screen = Plein écran
    .mnemonic = P
game-graphics = Graphismes
    .mnemonic = G
game-graphics-automatic = Automatique
    .mnemonic = A
game-graphics-sharp = Net
    .mnemonic = N
game-graphics-pixel = Pixels
    .mnemonic = P
game-capture = Capturer
game-screenshot = Capture d’écran
    .mnemonic = C
game-gif = GIF des 10 dernières secondes
    .mnemonic = G
game-frame-times = Temps par image
    .mnemonic = T
game-spoken-menus = Lire les menus
    .mnemonic = L
game-options = Options…
    .mnemonic = O
game-high-scores = Meilleurs scores…
    .mnemonic = M
game-exit = Quitter
    .mnemonic = Q
menu-help = Aide
    .mnemonic = A
help-instructions = Comment jouer…
    .mnemonic = C
help-about = À propos de { $title }
    .mnemonic = P
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, au pire { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = Annuler
dialog-close = Fermer
dialog-yes = Oui
dialog-no = Non
dialog-on = Activé
dialog-off = Désactivé
dialog-unavailable = indisponible
dialog-percent = { $value } %

## Title, pause and end

title-continue = Continuer
title-play = Nouvelle partie
title-load = Charger
title-high-scores = Meilleurs scores
title-options = Options
title-exit = Quitter
title-version = Version { $version }
pause = Pause
pause-resume = Reprendre
pause-save = Sauvegarder
pause-load = Charger
pause-options = Options
pause-title = Retour au titre
leave-new-game = Commencer une nouvelle partie ?
leave-load = Charger cette partie ?
leave-title = Retourner au titre ?
leave-exit = Quitter ?
leave-lost = La partie en cours sera perdue.
leave-unsaved = Tout ce qui n’est pas sauvegardé sera perdu.
end-lost = Partie terminée
end-won = Victoire !
end-place = Place { $place } au classement
end-no-place = Pas de place au classement cette fois
end-again = Rejouer
end-title = Écran titre

## Several players, gamepads and touch

title-together = Jouer à plusieurs
end-winner = Le joueur { $number } gagne !
player-name = Joueur { $number }
join = Qui joue ?
join-how = Chacun appuie sur une de ses touches ou sur un bouton d’une manette.
join-press-key = { $key } ou bouton de manette
join-press-pad = Un bouton de manette
join-ready = Prêt : { $with }
join-pad = Manette
join-lost = La manette du joueur { $number } est déconnectée. Rebranche-la ou prends-en une autre.
join-start = Commencer
controls-player = Commandes du joueur { $number }…
controls-shared = { $button } est aussi une touche du joueur { $number }.
options-rumble = Vibrations
notice-pad-lost = La manette est déconnectée.
button-tap = Toucher

## High scores

scores = Meilleurs scores
scores-empty = Aucun score pour l’instant. À vous de jouer !
scores-slowed = ({ $speed } %) { $name }
scores-reset = Réinitialiser…
scores-reset-question = Effacer tous les scores de ce classement ?
scores-export = Exporter les scores
scores-import = Importer les scores
scores-exported = Les scores sont maintenant dans { $file }.
scores-imported = Les scores de { $file } ont été ajoutés.

## Replays, rewinding and crashes

title-daily = Partie du jour
table-daily = Du jour
scores-watch = Choisissez un score pour le revoir.
scores-rewound = (rembobiné) { $name }
replay-play = Lecture
replay-pause = Pause
replay-export = Exporter
replay-missing = Ce score n’a pas d’enregistrement.
action-rewind = Rembobiner
rewinding = Retour en arrière
rewind-offer = Pour rembobiner, maintenez { $key }
crash = Le jeu a planté
crash-nothing-lost = Vos réglages, vos scores et vos sauvegardes sont intacts.
crash-replay = Ce fichier montre aux auteurs du jeu ce qui s’est passé : { $file }
crash-download = Télécharger un enregistrement pour les auteurs du jeu

## Typing a name

name-high-score = Un nouveau record !
name-result = { $score } : place { $place }. Quel est votre nom ?
name-player = Quel est votre nom ?
name-nobody = Joueur
name-capitals = Majuscules
name-accents = Accents
name-space = Espace
name-erase = Effacer

## Options

options = Options
options-general = Général
options-sound = Son
options-display = Affichage
options-controls = Contrôles
options-game = Jeu
options-accessibility = Accessibilité
options-language = Langue
options-name = Votre nom
profile = Profil
profiles = Qui joue ?
profiles-current = { $name } (actif)
profiles-new = Nouveau profil…
profiles-delete-question = Supprimer « { $name } », avec ses réglages et ses sauvegardes ?
options-spoken-menus = Lire les menus à voix haute
options-export = Exporter les réglages
options-import = Importer les réglages
options-exported = Les réglages sont maintenant dans { $file }.
options-imported = Les réglages de { $file } sont appliqués.
options-volume-master = Volume
options-volume-music = Musique
options-volume-effects = Effets
options-volume-voice = Voix
options-volume-interface = Menus
options-mute = Silence
options-full-screen = Plein écran
options-window-size = Taille de la fenêtre
options-graphics = Graphismes
options-vsync = Synchronisation verticale
options-text-size = Taille du texte
options-high-contrast = Contraste élevé
options-software = Dessiner sans carte graphique
options-color-filter = Filtre de couleurs
options-color-filter-protanopia = Rouge (protanopie)
options-color-filter-deuteranopia = Vert (deutéranopie)
options-color-filter-tritanopia = Bleu (tritanopie)
options-less-motion = Moins de mouvements et de flashs
options-speed = Vitesse du jeu
options-toggled = Basculer sans maintenir
toggled-hint = Un appui maintient l’action, le suivant la relâche.
options-mono = Son mono
options-captions = Sous-titres des paroles
option-shake = Secousses de l’écran
keep = Conserver ce réglage ?
keep-countdown =
    { $seconds ->
        [one] Retour dans { $seconds } seconde.
       *[other] Retour dans { $seconds } secondes.
    }
keep-yes = Conserver
keep-no = Revenir
controls-defaults = Commandes par défaut
controls-conflict = { $button } sert à « { $action } » et à « { $other } ».
controls-press = Appuyez sur la touche ou le bouton voulu.
action-left = Gauche
action-right = Droite
action-up = Haut
action-down = Bas
action-fire = Tirer

## Saves

saves-save = Sauvegarder
saves-load = Charger
saves-empty = Aucune sauvegarde.
saves-new = Nouvelle sauvegarde…
saves-name = Quel nom lui donner ?
saves-numbered = Partie { $number }
saves-slot = Emplacement { $number }
saves-free = Vide
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Point de contrôle
saves-kind-station = Point de sauvegarde
saves-kind-manual = Sauvegarde
saves-kind-auto = Sauvegarde auto
saves-order = Trier par
saves-order-time = Date
saves-order-kind = Type
saves-everyone = Tous les joueurs
saves-delete = Supprimer
saves-delete-question = Supprimer « { $name } » ?
saves-overwrite-question = Écraser « { $name } » ?
saves-saved = Partie sauvegardée.

## Trouble with files

notice-making-gif = Création du GIF…
notice-captured = Enregistré sous { $file }.
notice-not-saved = Impossible d’enregistrer { $file }. ({ $cause })
notice-not-read = Impossible de lire { $file }. ({ $cause })
notice-cannot-save = Impossible d’enregistrer ici : réglages, scores et parties seront perdus en quittant.
notice-may-forget = Ce navigateur peut oublier les scores et les parties à sa fermeture. Vous pouvez exporter les scores dans les options.
notice-restored = { $file } était endommagé : sa dernière bonne copie est utilisée. Le fichier endommagé est conservé sous { $kept }.
notice-damaged = { $file } était endommagé et n’a pas de bonne copie. Il est conservé sous { $kept }.
notice-newer = { $file } provient d’une version plus récente du jeu et reste intact.
notice-too-large = { $file } est trop volumineux pour être lu et reste intact.
notice-wrong-value = { $file } contient une valeur incorrecte pour « { $key } » : la valeur par défaut est utilisée.
loading = Chargement…
loading-failed = Impossible de charger les fichiers du jeu : { $cause }
notice-astray = L’enregistrement diverge à l’étape { $step }.
notice-no-table = Le score n’est pas conservé : le jeu n’a pas de tableau « { $table } ».

## Help

instructions = Comment jouer
about-licences = Licences
about-engine = Réalisé avec Coinop. Police : Inter, par les Inter Project Authors.

## Keys and buttons

button-left = Gauche
button-right = Droite
button-up = Haut
button-down = Bas
button-space = Espace
button-enter = Entrée
button-escape = Échap
button-tab = Tab
button-backspace = Retour arrière
button-insert = Inser
    .phonemes = in s e rh e1
button-delete = Suppr
    .phonemes = s ue pp rh i m e1
button-home = Début
button-end = Fin
button-page-up = Page préc.
    .phonemes = pp a1 zh / pp rh e s e d an1 tt
button-page-down = Page suiv.
    .phonemes = pp a1 zh / s ue i v an1 tt
button-caps-lock = Verr. Maj
    .phonemes = v eh rh u y a1 zh / m a zh ue s kk ue1 lc
button-left-shift = Maj gauche
button-right-shift = Maj droite
button-left-control = Ctrl gauche
button-right-control = Ctrl droite
button-left-alt = Alt gauche
button-right-alt = Alt droite
button-left-command = Cmd gauche
    .phonemes = kk ao m an1 d / g o1 sh
button-right-command = Cmd droite
    .phonemes = kk ao m an1 d / d rh w a1 tt
button-numpad = Pavé { $key }
button-mouse-left = Clic
button-mouse-right = Clic droit
button-mouse-middle = Clic milieu
button-pad = Manette { $key }
button-left-stick = Stick { $key }
button-right-stick = Stick droit { $key }
