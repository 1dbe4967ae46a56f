language-name = Español

## The menu bar

menu-game = Juego
    .mnemonic = J
game-new = Nueva partida
    .mnemonic = N
game-save = Guardar…
    .mnemonic = G
game-load = Cargar…
    .mnemonic = C
game-undo = Deshacer
    .mnemonic = D
game-redo = Rehacer
    .mnemonic = R
game-full-screen = Pantalla completa
    .mnemonic = P
game-graphics = Gráficos
    .mnemonic = F
game-graphics-automatic = Automático
    .mnemonic = A
game-graphics-sharp = Nítido
    .mnemonic = N
game-graphics-pixel = Píxeles
    .mnemonic = P
game-capture = Capturar
game-screenshot = Captura de pantalla
    .mnemonic = C
game-gif = GIF de los últimos 10 segundos
    .mnemonic = G
game-frame-times = Tiempos de fotograma
    .mnemonic = T
game-spoken-menus = Leer los menús
    .mnemonic = L
game-options = Opciones…
    .mnemonic = O
game-high-scores = Mejores puntuaciones…
    .mnemonic = M
game-exit = Salir
    .mnemonic = S
menu-help = Ayuda
    .mnemonic = A
help-instructions = Cómo jugar…
    .mnemonic = C
help-about = Acerca de { $title }
    .mnemonic = A
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, como máximo { $worst } ms

## Every dialog

dialog-ok = Aceptar
dialog-cancel = Cancelar
dialog-close = Cerrar
dialog-yes = Sí
dialog-no = No
dialog-on = Activado
dialog-off = Desactivado
dialog-unavailable = no disponible
dialog-percent = { $value } %

## Title, pause and end

title-continue = Continuar
title-play = Nueva partida
title-load = Cargar
title-high-scores = Mejores puntuaciones
title-options = Opciones
title-exit = Salir
title-version = Versión { $version }
pause = Pausa
pause-resume = Reanudar
pause-save = Guardar
pause-load = Cargar
pause-options = Opciones
pause-title = Volver al título
leave-new-game = ¿Empezar una partida nueva?
leave-load = ¿Cargar esta partida?
leave-title = ¿Volver al título?
leave-exit = ¿Salir?
leave-lost = La partida en curso se perderá.
leave-unsaved = Se perderá todo lo que no hayas guardado.
end-lost = Fin de la partida
end-won = ¡Has ganado!
end-place = Puesto { $place } de la tabla
end-no-place = Esta vez no entras en la tabla
end-again = Jugar otra vez
end-title = Título

## Several players, gamepads and touch

title-together = Jugar juntos
end-winner = ¡Gana el jugador { $number }!
player-name = Jugador { $number }
join = ¿Quién juega?
join-how = Cada jugador pulsa una de sus teclas o un botón de un mando.
join-press-key = Pulsa { $key } o un mando
join-press-pad = Pulsa un botón de un mando
join-ready = Listo: { $with }
join-pad = Mando
join-lost = El mando del jugador { $number } está desconectado. Vuelve a conectarlo o usa otro.
join-start = Empezar
controls-player = Controles del jugador { $number }…
controls-shared = { $button } también es una tecla del jugador { $number }.
options-rumble = Vibración
notice-pad-lost = El mando está desconectado.
button-tap = Tocar

## High scores

scores = Mejores puntuaciones
scores-empty = Aún no hay puntuaciones. ¡Estrena la tabla!
scores-slowed = ({ $speed } %) { $name }
scores-reset = Borrar…
scores-reset-question = ¿Borrar todas las puntuaciones de esta tabla?
scores-export = Exportar puntuaciones
scores-import = Importar puntuaciones
scores-exported = Las puntuaciones están ahora en { $file }.
scores-imported = Se han añadido las puntuaciones de { $file }.

## Replays, rewinding and crashes

title-daily = Partida del día
table-daily = Del día
scores-watch = Elige una puntuación para verla.
scores-rewound = (rebobinada) { $name }
replay-play = Reproducir
replay-pause = Pausa
replay-export = Exportar
replay-missing = Esta puntuación no tiene repetición.
action-rewind = Rebobinar
rewinding = Rebobinando
rewind-offer = Para rebobinar, mantén { $key }
crash = El juego ha fallado
crash-nothing-lost = Tus ajustes, puntuaciones y partidas guardadas están a salvo.
crash-replay = Este archivo muestra a los autores del juego lo que ha pasado: { $file }
crash-download = Descargar una repetición para los autores del juego

## Typing a name

name-high-score = ¡Nueva marca!
name-result = { $score }: puesto { $place }. ¿Cómo te llamas?
name-player = ¿Cómo te llamas?
name-nobody = Jugador
name-capitals = Mayúsculas
name-accents = Acentos
name-space = Espacio
name-erase = Borrar

## Options

options = Opciones
options-general = General
options-sound = Sonido
options-display = Pantalla
options-controls = Controles
options-game = Juego
options-accessibility = Accesibilidad
options-language = Idioma
options-name = Tu nombre
profile = Perfil
profiles = ¿Quién juega?
profiles-current = { $name } (en uso)
profiles-new = Nuevo perfil…
profiles-delete-question = ¿Eliminar «{ $name }», con sus ajustes y partidas guardadas?
options-spoken-menus = Leer los menús en voz alta
options-export = Exportar ajustes
options-import = Importar ajustes
options-exported = Los ajustes están ahora en { $file }.
options-imported = Se han aplicado los ajustes de { $file }.
options-volume-master = Volumen
options-volume-music = Música
options-volume-effects = Efectos
options-volume-voice = Voces
options-volume-interface = Menús
options-mute = Silencio
options-full-screen = Pantalla completa
options-window-size = Tamaño de la ventana
options-graphics = Gráficos
options-vsync = Sincronización vertical
options-text-size = Tamaño del texto
options-high-contrast = Alto contraste
options-software = Dibujar sin tarjeta gráfica
options-color-filter = Filtro de color
options-color-filter-protanopia = Rojo (protanopia)
options-color-filter-deuteranopia = Verde (deuteranopia)
options-color-filter-tritanopia = Azul (tritanopia)
options-less-motion = Menos movimiento y destellos
options-speed = Velocidad del juego
options-toggled = Alternar sin mantener
toggled-hint = Una pulsación mantiene la acción y la siguiente la suelta.
options-mono = Sonido mono
options-captions = Subtítulos para las voces
option-shake = Temblor de pantalla
keep = ¿Mantener este ajuste?
keep-countdown =
    { $seconds ->
        [one] Se deshará en { $seconds } segundo.
       *[other] Se deshará en { $seconds } segundos.
    }
keep-yes = Mantener
keep-no = Deshacer
controls-defaults = Controles originales
controls-conflict = { $button } sirve para «{ $action }» y «{ $other }».
controls-press = Pulsa la tecla o el botón que quieras.
action-left = Izquierda
action-right = Derecha
action-up = Arriba
action-down = Abajo
action-fire = Disparar

## Saves

saves-save = Guardar
saves-load = Cargar
saves-empty = No hay partidas guardadas.
saves-new = Guardar como nueva…
saves-name = ¿Cómo quieres llamarla?
saves-numbered = Partida { $number }
saves-slot = Ranura { $number }
saves-free = Vacía
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Punto de control
saves-kind-station = Punto de guardado
saves-kind-manual = Partida guardada
saves-kind-auto = Autoguardado
saves-order = Ordenar por
saves-order-time = Fecha
saves-order-kind = Tipo
saves-everyone = Todos los jugadores
saves-delete = Eliminar
saves-delete-question = ¿Eliminar «{ $name }»?
saves-overwrite-question = ¿Sobrescribir «{ $name }»?
saves-saved = Partida guardada.

## Trouble with files

notice-making-gif = Creando el GIF…
notice-captured = Se ha guardado como { $file }.
notice-not-saved = No se ha podido guardar { $file }. ({ $cause })
notice-not-read = No se ha podido leer { $file }. ({ $cause })
notice-cannot-save = Aquí no se puede guardar: los ajustes, las puntuaciones y las partidas se perderán al salir.
notice-may-forget = Este navegador puede olvidar las puntuaciones y las partidas al cerrarse. Puedes exportar las puntuaciones en Opciones.
notice-restored = { $file } estaba dañado y se usa su última copia buena. El archivo dañado se conserva como { $kept }.
notice-damaged = { $file } estaba dañado y no hay ninguna copia buena. Se conserva como { $kept }.
notice-newer = { $file } es de una versión más reciente del juego y no se modificará.
notice-too-large = { $file } es demasiado grande para leerlo y no se modificará.
notice-wrong-value = { $file } tiene un valor incorrecto en «{ $key }» y se usa el predeterminado.
loading = Cargando…
loading-failed = No se pueden cargar los archivos del juego: { $cause }
notice-astray = La repetición se desvía en el paso { $step }.
notice-no-table = La puntuación no se guarda: el juego no tiene ninguna tabla «{ $table }».

## Help

instructions = Cómo jugar
about-licences = Licencias
about-engine = Hecho con Coinop. Tipografía: Inter, de los Inter Project Authors.

## Keys and buttons

button-left = Izquierda
button-right = Derecha
button-up = Arriba
button-down = Abajo
button-space = Espacio
button-enter = Intro
button-escape = Esc
button-tab = Tab
button-backspace = Retroceso
button-insert = Insert
    .phonemes = i n s e rr tt a1 dx
button-delete = Supr
    .phonemes = s u pp dx i m i1 dx
button-home = Inicio
button-end = Fin
button-page-up = Re Pág
    .phonemes = rr e tt dx o s e d e1 dx / pp a1 kh i n a
button-page-down = Av Pág
    .phonemes = a b a n s a1 dx / pp a1 kh i n a
button-caps-lock = Bloq Mayús
    .phonemes = b lc o kk e a1 dx / m a y u1 s kk u lc a s
button-left-shift = Mayús izquierda
    .phonemes = m a y u1 s kk u lc a s / i s kk y e1 rr d a
button-right-shift = Mayús derecha
    .phonemes = m a y u1 s kk u lc a s / d e dx e1 ch a
button-left-control = Ctrl izquierda
button-right-control = Ctrl derecha
button-left-alt = Alt izquierda
button-right-alt = Alt derecha
button-left-command = Cmd izquierda
    .phonemes = kk o m a1 n d o / i s kk y e1 rr d a
button-right-command = Cmd derecha
    .phonemes = kk o m a1 n d o / d e dx e1 ch a
button-numpad = Num { $key }
button-mouse-left = Clic
button-mouse-right = Clic derecho
button-mouse-middle = Clic central
button-pad = Mando { $key }
button-left-stick = Palanca { $key }
button-right-stick = Palanca derecha { $key }
