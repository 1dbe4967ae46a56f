# Model-written. No native speaker has read it.

language-name = Português

## The menu bar

menu-game = Jogo
    .mnemonic = J
game-new = Novo jogo
    .mnemonic = N
game-save = Salvar…
    .mnemonic = A
game-load = Carregar…
    .mnemonic = C
game-undo = Desfazer
    .mnemonic = D
game-redo = Refazer
    .mnemonic = R
game-full-screen = Tela cheia
    .mnemonic = T
game-graphics = Gráficos
    .mnemonic = G
game-graphics-automatic = Automáticos
    .mnemonic = A
game-graphics-sharp = Nítidos
    .mnemonic = N
game-graphics-pixel = Pixelados
    .mnemonic = P
game-capture = Capturar
game-screenshot = Captura de tela
    .mnemonic = C
game-gif = GIF dos últimos 10 segundos
    .mnemonic = G
game-frame-times = Tempo dos quadros
    .mnemonic = M
game-spoken-menus = Ler menus em voz alta
    .mnemonic = L
game-options = Opções…
    .mnemonic = O
game-high-scores = Recordes…
    .mnemonic = E
game-exit = Sair
    .mnemonic = S
menu-help = Ajuda
    .mnemonic = A
help-instructions = Como jogar…
    .mnemonic = C
help-about = Sobre { $title }
    .mnemonic = S
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, no máximo { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = Cancelar
dialog-close = Fechar
dialog-yes = Sim
dialog-no = Não
dialog-on = Ligado
dialog-off = Desligado
dialog-unavailable = indisponível
dialog-percent = { $value }%

## Title, pause and end

title-continue = Continuar
title-play = Novo jogo
title-load = Carregar
title-high-scores = Recordes
title-options = Opções
title-exit = Sair
title-version = Versão { $version }
pause = Pausa
pause-resume = Continuar
pause-save = Salvar
pause-load = Carregar
pause-options = Opções
pause-title = Voltar ao início
leave-new-game = Começar um novo jogo?
leave-load = Carregar este jogo?
leave-title = Voltar ao início?
leave-exit = Sair?
leave-lost = O jogo em andamento será perdido.
leave-unsaved = O que você não salvou será perdido.
end-lost = Fim de jogo
end-won = Você venceu!
end-place = { $place }º lugar na tabela
end-no-place = Sem lugar na tabela desta vez
end-again = Jogar de novo
end-title = Início

## Several players, gamepads and touch

title-together = Jogar juntos
end-winner = O jogador { $number } venceu!
player-name = Jogador { $number }
join = Quem vai jogar?
join-how = Cada jogador aperta uma de suas teclas ou um botão de um controle.
join-press-key = Aperte { $key } ou um controle
join-press-pad = Aperte um botão do controle
join-ready = Pronto: { $with }
join-pad = Controle
join-lost = O controle do jogador { $number } foi desconectado. Conecte-o de novo ou use outro.
join-start = Começar
controls-player = Controles do jogador { $number }…
controls-shared = { $button } também é uma tecla do jogador { $number }.
options-rumble = Vibração
notice-pad-lost = O controle foi desconectado.
button-tap = Toque

## High scores

scores = Recordes
scores-empty = Ainda não há recordes. Faça o primeiro!
scores-slowed = ({ $speed }%) { $name }
scores-reset = Apagar…
scores-reset-question = Apagar todos os recordes desta tabela?
scores-export = Exportar recordes
scores-import = Importar recordes
scores-exported = Os recordes agora estão em { $file }.
scores-imported = Os recordes de { $file } foram adicionados.

## Replays, rewinding and crashes

title-daily = Jogo do dia
table-daily = Do dia
scores-watch = Escolha uma pontuação para assistir.
scores-rewound = (rebobinado) { $name }
replay-play = Reproduzir
replay-pause = Pausar
replay-export = Exportar
replay-missing = Esta pontuação não tem replay.
action-rewind = Rebobinar
rewinding = Rebobinando
rewind-offer = Para rebobinar, segure { $key }
crash = O jogo travou
crash-nothing-lost = Suas configurações, pontuações e jogos salvos estão a salvo.
crash-replay = Este arquivo mostra aos autores do jogo o que aconteceu: { $file }
crash-download = Baixar um replay para os autores do jogo

## Typing a name

name-high-score = Novo recorde!
name-result = { $score }: { $place }º lugar. Qual é o seu nome?
name-player = Qual é o seu nome?
name-nobody = Jogador
name-capitals = Maiúsculas
name-accents = Acentos
name-space = Espaço
name-erase = Apagar

## Options

options = Opções
options-general = Geral
options-sound = Som
options-display = Tela
options-controls = Controles
options-game = Jogo
options-accessibility = Acessibilidade
options-language = Idioma
options-name = Seu nome
profile = Perfil
profiles = Quem está jogando?
profiles-current = { $name } (em uso)
profiles-new = Novo perfil…
profiles-delete-question = Apagar “{ $name }”, com todas as suas configurações e jogos salvos?
options-spoken-menus = Ler menus em voz alta
options-export = Exportar configurações
options-import = Importar configurações
options-exported = As configurações agora estão em { $file }.
options-imported = As configurações de { $file } foram aplicadas.
options-volume-master = Volume
options-volume-music = Música
options-volume-effects = Efeitos
options-volume-voice = Vozes
options-volume-interface = Menus
options-mute = Sem som
options-full-screen = Tela cheia
options-window-size = Tamanho da janela
options-graphics = Gráficos
options-vsync = Sincronia vertical
options-text-size = Tamanho do texto
options-high-contrast = Alto contraste
options-software = Desenhar sem a placa de vídeo
options-color-filter = Filtro de cores
options-color-filter-protanopia = Vermelho (protanopia)
options-color-filter-deuteranopia = Verde (deuteranopia)
options-color-filter-tritanopia = Azul (tritanopia)
options-less-motion = Menos movimento e clarões
options-speed = Velocidade do jogo
options-toggled = Alternar em vez de segurar
toggled-hint = Um toque mantém a ação ativa, e o seguinte a solta.
options-mono = Som mono
options-captions = Legendas para as falas
option-shake = Tremor da tela
keep = Manter assim?
keep-countdown =
    { $seconds ->
        [one] Voltando em { $seconds } segundo.
       *[other] Voltando em { $seconds } segundos.
    }
keep-yes = Manter
keep-no = Voltar
controls-defaults = Restaurar padrões
controls-conflict = { $button } faz “{ $action }” e também “{ $other }”.
controls-press = Aperte uma tecla ou um botão para isto.
action-left = Esquerda
action-right = Direita
action-up = Cima
action-down = Baixo
action-fire = Atirar

## Saves

saves-save = Salvar
saves-load = Carregar
saves-empty = Nenhum jogo salvo.
saves-new = Novo jogo salvo…
saves-name = Que nome ele deve ter?
saves-numbered = Jogo { $number }
saves-slot = Espaço { $number }
saves-free = Vazio
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Ponto de controle
saves-kind-station = Ponto de salvamento
saves-kind-manual = Jogo salvo
saves-kind-auto = Salvamento automático
saves-order = Ordenar por
saves-order-time = Data
saves-order-kind = Tipo
saves-everyone = Todos os jogadores
saves-delete = Apagar
saves-delete-question = Apagar “{ $name }”?
saves-overwrite-question = Substituir “{ $name }”?
saves-saved = Jogo salvo.

## Trouble with files

notice-making-gif = Criando o GIF…
notice-captured = Salvo como { $file }.
notice-not-saved = Não foi possível salvar { $file }. ({ $cause })
notice-not-read = Não foi possível ler { $file }. ({ $cause })
notice-cannot-save = Nada pode ser salvo aqui: configurações, recordes e jogos duram só até você sair.
notice-may-forget = Este navegador pode esquecer recordes e jogos salvos ao fechar. Você pode exportar os recordes nas opções.
notice-restored = { $file } estava danificado, por isso sua última cópia boa está em uso. O arquivo danificado foi guardado como { $kept }.
notice-damaged = { $file } estava danificado e não tem cópia boa. Ele foi guardado como { $kept }.
notice-newer = { $file } é de uma versão mais nova do jogo e não foi alterado.
notice-too-large = { $file } é grande demais para ser lido e não foi alterado.
notice-wrong-value = { $file } tem um valor errado em “{ $key }”, por isso o padrão está em uso.
loading = Carregando…
loading-failed = Não é possível carregar os arquivos do jogo: { $cause }
notice-astray = O replay divergiu no passo { $step }.
notice-no-table = A pontuação não foi guardada: o jogo não tem uma tabela chamada “{ $table }”.

## Help

instructions = Como jogar
about-licences = Licenças
about-engine = Feito com Coinop. Fonte Inter, dos Inter Project Authors.

## Keys and buttons

button-left = Esquerda
button-right = Direita
button-up = Cima
button-down = Baixo
button-space = Espaço
button-enter = Enter
button-escape = Esc
button-tab = Tab
button-backspace = Backspace
button-insert = Insert
button-delete = Delete
button-home = Home
button-end = End
button-page-up = Page Up
button-page-down = Page Down
button-caps-lock = Caps Lock
button-left-shift = Shift esquerdo
button-right-shift = Shift direito
button-left-control = Ctrl esquerdo
button-right-control = Ctrl direito
button-left-alt = Alt esquerdo
button-right-alt = Alt direito
button-left-command = Cmd esquerdo
button-right-command = Cmd direito
button-numpad = Num { $key }
button-mouse-left = Clique
button-mouse-right = Clique direito
button-mouse-middle = Clique do meio
button-pad = Controle { $key }
button-left-stick = Analógico { $key }
button-right-stick = Analógico direito { $key }
