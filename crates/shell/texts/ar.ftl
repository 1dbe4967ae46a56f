# Model-written. No native speaker has read it.

language-name = العربية

## The menu bar

menu-game = اللعبة
    .mnemonic = ا
game-new = لعبة جديدة
    .mnemonic = ع
game-save = حفظ…
    .mnemonic = ح
game-load = تحميل…
    .mnemonic = ت
game-undo = تراجع
    .mnemonic = ر
game-redo = إعادة
    .mnemonic = إ
game-full-screen = ملء الشاشة
    .mnemonic = م
game-graphics = الرسوم
    .mnemonic = ا
game-graphics-automatic = تلقائي
    .mnemonic = ت
game-graphics-sharp = واضح
    .mnemonic = و
game-graphics-pixel = بكسل
    .mnemonic = ب
game-capture = التقاط
game-screenshot = لقطة شاشة
    .mnemonic = ل
game-gif = صورة GIF لآخر 10 ثوانٍ
    .mnemonic = ص
game-frame-times = زمن الإطارات
    .mnemonic = ز
game-spoken-menus = قراءة القوائم بصوت
    .mnemonic = ق
game-options = الخيارات…
    .mnemonic = ل
game-high-scores = أفضل النتائج…
    .mnemonic = أ
game-exit = خروج
    .mnemonic = خ
menu-help = مساعدة
    .mnemonic = م
help-instructions = طريقة اللعب…
    .mnemonic = ط
help-about = حول { $title }
    .mnemonic = ح
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } م.ث، والأقصى { $worst } م.ث

## Every dialog

dialog-ok = حسنًا
dialog-cancel = إلغاء
dialog-close = إغلاق
dialog-yes = نعم
dialog-no = لا
dialog-on = تشغيل
dialog-off = إيقاف
dialog-unavailable = غير متاح
dialog-percent = { $value }%

## Title, pause and end

title-continue = متابعة
title-play = لعبة جديدة
title-load = تحميل
title-high-scores = أفضل النتائج
title-options = الخيارات
title-exit = خروج
title-version = الإصدار { $version }
pause = إيقاف مؤقت
pause-resume = استئناف
pause-save = حفظ
pause-load = تحميل
pause-options = الخيارات
pause-title = العودة إلى البداية
leave-new-game = هل تريد بدء لعبة جديدة؟
leave-load = هل تريد تحميل هذه اللعبة؟
leave-title = هل تريد العودة إلى البداية؟
leave-exit = هل تريد الخروج؟
leave-lost = ستفقد اللعبة الجارية.
leave-unsaved = ستفقد كل ما لم تحفظه.
end-lost = انتهت اللعبة
end-won = لقد فزت!
end-place = المركز { $place } في الجدول
end-no-place = لا مركز في الجدول هذه المرة
end-again = العب مجددًا
end-title = البداية

## Several players, gamepads and touch

title-together = اللعب معًا
end-winner = فاز اللاعب { $number }!
player-name = اللاعب { $number }
join = من سيلعب؟
join-how = يضغط كل لاعب أحد مفاتيحه أو زرًا في يد التحكم.
join-press-key = اضغط { $key } أو زر يد التحكم
join-press-pad = اضغط زرًا في يد التحكم
join-ready = جاهز: { $with }
join-pad = يد التحكم
join-lost = انقطع اتصال يد تحكم اللاعب { $number }. أعد توصيلها أو استخدم غيرها.
join-start = ابدأ
controls-player = تحكم اللاعب { $number }…
controls-shared = المفتاح { $button } يستخدمه اللاعب { $number } أيضًا.
options-rumble = الاهتزاز
notice-pad-lost = انقطع اتصال يد التحكم.
button-tap = لمسة

## High scores

scores = أفضل النتائج
scores-empty = لا نتائج بعد. كن الأول!
scores-slowed = ({ $speed }%) { $name }
scores-reset = مسح…
scores-reset-question = هل تريد حذف كل نتائج هذا الجدول؟
scores-export = تصدير النتائج
scores-import = استيراد النتائج
scores-exported = النتائج الآن في { $file }.
scores-imported = أضيفت النتائج من { $file }.

## Replays, rewinding and crashes

title-daily = لعبة اليوم
table-daily = اليومية
scores-watch = اختر نتيجة لمشاهدتها.
scores-rewound = (مع ترجيع) { $name }
replay-play = تشغيل
replay-pause = إيقاف مؤقت
replay-export = تصدير
replay-missing = لا توجد إعادة لهذه النتيجة.
action-rewind = ترجيع
rewinding = جارٍ الترجيع
rewind-offer = للترجيع اضغط مطولًا على { $key }
crash = تعطلت اللعبة
crash-nothing-lost = إعداداتك ونتائجك وألعابك المحفوظة سليمة.
crash-replay = يوضح هذا الملف لصانع اللعبة ما حدث: { $file }
crash-download = نزّل إعادة لإرسالها إلى صانع اللعبة

## Typing a name

name-high-score = رقم قياسي جديد!
name-result = { $score }: المركز { $place }. ما اسمك؟
name-player = ما اسمك؟
name-nobody = لاعب
name-capitals = أحرف كبيرة
name-accents = علامات
name-space = مسافة
name-erase = مسح

## Options

options = الخيارات
options-general = عام
options-sound = الصوت
options-display = العرض
options-controls = التحكم
options-game = اللعبة
options-accessibility = التيسير
options-language = اللغة
options-name = اسمك
profile = الملف الشخصي
profiles = من يلعب؟
profiles-current = { $name } (قيد الاستخدام)
profiles-new = ملف شخصي جديد…
profiles-delete-question = هل تريد حذف «{ $name }» مع كل الإعدادات والألعاب المحفوظة؟
options-spoken-menus = قراءة القوائم بصوت
options-export = تصدير الإعدادات
options-import = استيراد الإعدادات
options-exported = الإعدادات الآن في { $file }.
options-imported = طُبقت الإعدادات من { $file }.
options-volume-master = مستوى الصوت
options-volume-music = الموسيقى
options-volume-effects = المؤثرات
options-volume-voice = الكلام
options-volume-interface = القوائم
options-mute = كتم الصوت
options-full-screen = ملء الشاشة
options-window-size = حجم النافذة
options-graphics = الرسوم
options-vsync = المزامنة العمودية
options-text-size = حجم النص
options-high-contrast = تباين عالٍ
options-software = الرسم دون بطاقة الرسوم
options-color-filter = مرشح الألوان
options-color-filter-protanopia = عمى الأحمر
options-color-filter-deuteranopia = عمى الأخضر
options-color-filter-tritanopia = عمى الأزرق
options-less-motion = تقليل الحركة والوميض
options-speed = سرعة اللعبة
options-toggled = التبديل بدل الضغط المستمر
toggled-hint = ضغطة واحدة تبقي الأمر مفعّلًا، والتالية توقفه.
options-mono = صوت أحادي
options-captions = نصوص للكلام
option-shake = اهتزاز الشاشة
keep = هل تريد إبقاء هذا؟
keep-countdown = الثواني المتبقية قبل الرجوع: { $seconds }
keep-yes = إبقاء
keep-no = رجوع
controls-defaults = استعادة الافتراضي
controls-conflict = الزر { $button } مخصص لكل من «{ $action }» و«{ $other }».
controls-press = اضغط مفتاحًا أو زرًا لهذا الأمر.
action-left = يسار
action-right = يمين
action-up = أعلى
action-down = أسفل
action-fire = إطلاق

## Saves

saves-save = حفظ
saves-load = تحميل
saves-empty = لا ألعاب محفوظة.
saves-new = حفظ جديد…
saves-name = ما الاسم الذي تريده؟
saves-numbered = اللعبة { $number }
saves-slot = الخانة { $number }
saves-free = فارغة
saves-detail = { $kind }، { $time }
saves-kind-checkpoint = نقطة تفتيش
saves-kind-station = نقطة حفظ
saves-kind-manual = لعبة محفوظة
saves-kind-auto = حفظ تلقائي
saves-order = الترتيب حسب
saves-order-time = الوقت
saves-order-kind = النوع
saves-everyone = كل اللاعبين
saves-delete = حذف
saves-delete-question = هل تريد حذف «{ $name }»؟
saves-overwrite-question = هل تريد استبدال «{ $name }»؟
saves-saved = حُفظت اللعبة.

## Trouble with files

notice-making-gif = جارٍ إنشاء صورة GIF…
notice-captured = حُفظ باسم { $file }.
notice-not-saved = تعذر حفظ { $file }. ({ $cause })
notice-not-read = تعذرت قراءة { $file }. ({ $cause })
notice-cannot-save = لا يمكن الحفظ هنا: تبقى الإعدادات والنتائج والألعاب حتى تخرج فقط.
notice-may-forget = قد ينسى هذا المتصفح النتائج والألعاب المحفوظة عند إغلاقه. يمكنك تصدير النتائج من الخيارات.
notice-restored = كان { $file } تالفًا، فاستُخدمت آخر نسخة سليمة منه. الملف التالف محفوظ باسم { $kept }.
notice-damaged = كان { $file } تالفًا وليست له نسخة سليمة. وهو محفوظ باسم { $kept }.
notice-newer = الملف { $file } من إصدار أحدث للعبة، وقد تُرك كما هو.
notice-too-large = الملف { $file } أكبر من أن يُقرأ، وقد تُرك كما هو.
notice-wrong-value = قيمة «{ $key }» في { $file } خاطئة، فاستُخدمت القيمة الافتراضية.
loading = جارٍ التحميل…
loading-failed = تعذر تحميل ملفات اللعبة: { $cause }
notice-astray = انحرفت الإعادة عند الخطوة { $step }.
notice-no-table = لم تُحفظ النتيجة: ليس في اللعبة جدول باسم «{ $table }».

## Help

instructions = طريقة اللعب
about-licences = التراخيص
about-engine = صُنعت باستخدام Coinop. الخط اللاتيني Inter من Inter Project Authors.

## Keys and buttons

button-left = يسار
button-right = يمين
button-up = أعلى
button-down = أسفل
button-space = مسافة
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
button-left-shift = Shift الأيسر
button-right-shift = Shift الأيمن
button-left-control = Ctrl الأيسر
button-right-control = Ctrl الأيمن
button-left-alt = Alt الأيسر
button-right-alt = Alt الأيمن
button-left-command = Cmd الأيسر
button-right-command = Cmd الأيمن
button-numpad = لوحة الأرقام { $key }
button-mouse-left = نقرة
button-mouse-right = نقرة يمنى
button-mouse-middle = نقرة وسطى
button-pad = يد التحكم { $key }
button-left-stick = العصا { $key }
button-right-stick = العصا اليمنى { $key }
