# Model-written. No native speaker has read it.

language-name = Русский

## The menu bar

menu-game = Игра
    .mnemonic = И
game-new = Новая игра
    .mnemonic = Н
game-save = Сохранить…
    .mnemonic = С
game-load = Загрузить…
    .mnemonic = З
game-undo = Отменить
    .mnemonic = О
game-redo = Повторить
    .mnemonic = П
game-full-screen = Полный экран
    .mnemonic = Л
game-graphics = Графика
    .mnemonic = Г
game-graphics-automatic = Автоматически
    .mnemonic = А
game-graphics-sharp = Чёткая
    .mnemonic = Ч
game-graphics-pixel = Пиксельная
    .mnemonic = П
game-capture = Снимок
game-screenshot = Снимок экрана
    .mnemonic = С
game-gif = GIF последних 10 секунд
    .mnemonic = G
game-frame-times = Время кадров
    .mnemonic = Е
game-spoken-menus = Озвучивать меню
    .mnemonic = У
game-options = Настройки…
    .mnemonic = А
game-high-scores = Рекорды…
    .mnemonic = Р
game-exit = Выход
    .mnemonic = В
menu-help = Справка
    .mnemonic = С
help-instructions = Как играть…
    .mnemonic = К
help-about = Об игре { $title }
    .mnemonic = О
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } мс, максимум { $worst } мс

## Every dialog

dialog-ok = ОК
dialog-cancel = Отмена
dialog-close = Закрыть
dialog-yes = Да
dialog-no = Нет
dialog-on = Вкл.
dialog-off = Выкл.
dialog-unavailable = недоступно
dialog-percent = { $value } %

## Title, pause and end

title-continue = Продолжить
title-play = Новая игра
title-load = Загрузить
title-high-scores = Рекорды
title-options = Настройки
title-exit = Выход
title-version = Версия { $version }
pause = Пауза
pause-resume = Продолжить
pause-save = Сохранить
pause-load = Загрузить
pause-options = Настройки
pause-title = В главное меню
leave-new-game = Начать новую игру?
leave-load = Загрузить эту игру?
leave-title = Выйти в главное меню?
leave-exit = Выйти?
leave-lost = Текущая игра будет потеряна.
leave-unsaved = Всё несохранённое будет потеряно.
end-lost = Игра окончена
end-won = Победа!
end-place = { $place }-е место в таблице
end-no-place = На этот раз без места в таблице
end-again = Сыграть ещё
end-title = Главное меню

## Several players, gamepads and touch

title-together = Играть вместе
end-winner = Победил игрок { $number }!
player-name = Игрок { $number }
join = Кто играет?
join-how = Каждый игрок нажимает одну из своих клавиш или кнопку геймпада.
join-press-key = Нажмите { $key } или кнопку
join-press-pad = Нажмите кнопку геймпада
join-ready = Готов: { $with }
join-pad = Геймпад
join-lost = Геймпад игрока { $number } отключён. Подключите его снова или возьмите другой.
join-start = Начать
controls-player = Управление игрока { $number }…
controls-shared = Клавиша { $button } занята и у игрока { $number }.
options-rumble = Вибрация
notice-pad-lost = Геймпад отключён.
button-tap = Касание

## High scores

scores = Рекорды
scores-empty = Рекордов пока нет. Поставьте первый!
scores-slowed = ({ $speed } %) { $name }
scores-reset = Сбросить…
scores-reset-question = Удалить все рекорды в этой таблице?
scores-export = Экспорт рекордов
scores-import = Импорт рекордов
scores-exported = Рекорды записаны в { $file }.
scores-imported = Рекорды из { $file } добавлены.

## Replays, rewinding and crashes

title-daily = Игра дня
table-daily = Игра дня
scores-watch = Выберите результат, чтобы посмотреть его.
scores-rewound = (с перемоткой) { $name }
replay-play = Смотреть
replay-pause = Пауза
replay-export = Экспорт
replay-missing = У этого результата нет повтора.
action-rewind = Перемотка
rewinding = Перемотка назад
rewind-offer = Для перемотки удерживайте { $key }
crash = В игре произошёл сбой
crash-nothing-lost = Ваши настройки, рекорды и сохранения целы.
crash-replay = Этот файл покажет авторам игры, что произошло: { $file }
crash-download = Скачать повтор для авторов игры

## Typing a name

name-high-score = Новый рекорд!
name-result = { $score }: { $place }-е место. Как вас зовут?
name-player = Как вас зовут?
name-nobody = Игрок
name-capitals = Заглавные
name-accents = Акценты
name-space = Пробел
name-erase = Стереть

## Options

options = Настройки
options-general = Общие
options-sound = Звук
options-display = Экран
options-controls = Управление
options-game = Игра
options-accessibility = Доступность
options-language = Язык
options-name = Ваше имя
profile = Профиль
profiles = Кто играет?
profiles-current = { $name } (выбран)
profiles-new = Новый профиль…
profiles-delete-question = Удалить профиль «{ $name }» со всеми настройками и сохранениями?
options-spoken-menus = Озвучивать меню
options-export = Экспорт настроек
options-import = Импорт настроек
options-exported = Настройки записаны в { $file }.
options-imported = Настройки из { $file } применены.
options-volume-master = Громкость
options-volume-music = Музыка
options-volume-effects = Эффекты
options-volume-voice = Голоса
options-volume-interface = Меню
options-mute = Без звука
options-full-screen = Полный экран
options-window-size = Размер окна
options-graphics = Графика
options-vsync = Вертикальная синхронизация
options-text-size = Размер текста
options-high-contrast = Высокая контрастность
options-software = Рисовать без видеокарты
options-color-filter = Цветовой фильтр
options-color-filter-protanopia = Красный (протанопия)
options-color-filter-deuteranopia = Зелёный (дейтеранопия)
options-color-filter-tritanopia = Синий (тританопия)
options-less-motion = Меньше движения и вспышек
options-speed = Скорость игры
options-toggled = Нажимать, не держать
toggled-hint = Одно нажатие включает действие, а следующее выключает.
options-mono = Монозвук
options-captions = Субтитры к речи
option-shake = Тряска экрана
keep = Оставить так?
keep-countdown =
    { $seconds ->
        [one] Возврат через { $seconds } секунду.
        [few] Возврат через { $seconds } секунды.
        [many] Возврат через { $seconds } секунд.
       *[other] Возврат через { $seconds } секунды.
    }
keep-yes = Оставить
keep-no = Вернуть
controls-defaults = По умолчанию
controls-conflict = { $button } означает и «{ $action }», и «{ $other }».
controls-press = Нажмите клавишу или кнопку.
action-left = Влево
action-right = Вправо
action-up = Вверх
action-down = Вниз
action-fire = Огонь

## Saves

saves-save = Сохранить
saves-load = Загрузить
saves-empty = Сохранений нет.
saves-new = Новое сохранение…
saves-name = Как его назвать?
saves-numbered = Игра { $number }
saves-slot = Ячейка { $number }
saves-free = Пусто
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Контрольная точка
saves-kind-station = Точка сохранения
saves-kind-manual = Сохранение
saves-kind-auto = Автосохранение
saves-order = Сортировка
saves-order-time = По времени
saves-order-kind = По виду
saves-everyone = Все игроки
saves-delete = Удалить
saves-delete-question = Удалить «{ $name }»?
saves-overwrite-question = Перезаписать «{ $name }»?
saves-saved = Игра сохранена.

## Trouble with files

notice-making-gif = Создаётся GIF…
notice-captured = Сохранено как { $file }.
notice-not-saved = Не удалось сохранить { $file }. ({ $cause })
notice-not-read = Не удалось прочитать { $file }. ({ $cause })
notice-cannot-save = Здесь ничего нельзя сохранить: настройки, рекорды и игры пропадут после выхода.
notice-may-forget = Этот браузер может забыть рекорды и сохранения после закрытия. Рекорды можно экспортировать в настройках.
notice-restored = Файл { $file } был повреждён, поэтому взята его последняя целая копия. Повреждённый файл оставлен как { $kept }.
notice-damaged = Файл { $file } повреждён, и целой копии нет. Он оставлен как { $kept }.
notice-newer = Файл { $file } создан более новой версией игры и оставлен как есть.
notice-too-large = Файл { $file } слишком велик для чтения и оставлен как есть.
notice-wrong-value = В файле { $file } неверное значение «{ $key }», поэтому взято значение по умолчанию.
loading = Загрузка…
loading-failed = Не удаётся загрузить файлы игры: { $cause }
notice-astray = Повтор разошёлся с игрой на шаге { $step }.
notice-no-table = Результат не сохранён: в игре нет таблицы «{ $table }».

## Help

instructions = Как играть
about-licences = Лицензии
about-engine = Сделано на Coinop. Шрифт Inter, авторы — Inter Project Authors.

## Keys and buttons

button-left = Влево
button-right = Вправо
button-up = Вверх
button-down = Вниз
button-space = Пробел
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
button-left-shift = Левый Shift
button-right-shift = Правый Shift
button-left-control = Левый Ctrl
button-right-control = Правый Ctrl
button-left-alt = Левый Alt
button-right-alt = Правый Alt
button-left-command = Левый Cmd
button-right-command = Правый Cmd
button-numpad = Num { $key }
button-mouse-left = Щелчок
button-mouse-right = Правая кнопка
button-mouse-middle = Средняя кнопка
button-pad = Геймпад { $key }
button-left-stick = Стик { $key }
button-right-stick = Правый стик { $key }
