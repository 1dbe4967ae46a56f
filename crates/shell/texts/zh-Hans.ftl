# Model-written. No native speaker has read it.

language-name = 简体中文

## The menu bar

menu-game = 游戏(G)
    .mnemonic = G
game-new = 新游戏(N)
    .mnemonic = N
game-save = 保存(S)…
    .mnemonic = S
game-load = 读取(L)…
    .mnemonic = L
game-undo = 撤销(U)
    .mnemonic = U
game-redo = 重做(R)
    .mnemonic = R
game-full-screen = 全屏(F)
    .mnemonic = F
game-graphics = 画面(G)
    .mnemonic = G
game-graphics-automatic = 自动(A)
    .mnemonic = A
game-graphics-sharp = 清晰(S)
    .mnemonic = S
game-graphics-pixel = 像素(P)
    .mnemonic = P
game-capture = 捕获
game-screenshot = 截图(S)
    .mnemonic = S
game-gif = 最近 10 秒的 GIF(G)
    .mnemonic = G
game-frame-times = 帧时间(T)
    .mnemonic = T
game-spoken-menus = 朗读菜单(M)
    .mnemonic = M
game-options = 选项(O)…
    .mnemonic = O
game-high-scores = 排行榜(H)…
    .mnemonic = H
game-exit = 退出(X)
    .mnemonic = X
menu-help = 帮助(H)
    .mnemonic = H
help-instructions = 玩法说明(H)…
    .mnemonic = H
help-about = 关于 { $title }(A)
    .mnemonic = A
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } 毫秒，最长 { $worst } 毫秒

## Every dialog

dialog-ok = 确定
dialog-cancel = 取消
dialog-close = 关闭
dialog-yes = 是
dialog-no = 否
dialog-on = 开
dialog-off = 关
dialog-unavailable = 不可用
dialog-percent = { $value }%

## Title, pause and end

title-continue = 继续游戏
title-play = 新游戏
title-load = 读取
title-high-scores = 排行榜
title-options = 选项
title-exit = 退出
title-version = 版本 { $version }
pause = 已暂停
pause-resume = 继续
pause-save = 保存
pause-load = 读取
pause-options = 选项
pause-title = 返回标题画面
leave-new-game = 要开始新游戏吗？
leave-load = 要读取这个存档吗？
leave-title = 要返回标题画面吗？
leave-exit = 要退出吗？
leave-lost = 当前的游戏将会丢失。
leave-unsaved = 未保存的进度将会丢失。
end-lost = 游戏结束
end-won = 你赢了！
end-place = 排行榜第 { $place } 名
end-no-place = 这次未能上榜
end-again = 再玩一次
end-title = 标题画面

## Several players, gamepads and touch

title-together = 多人游戏
end-winner = 玩家 { $number } 获胜！
player-name = 玩家 { $number }
join = 谁来玩？
join-how = 每位玩家按下自己的一个按键，或手柄上的按钮。
join-press-key = 按 { $key } 或手柄按钮
join-press-pad = 按手柄按钮
join-ready = 已就绪：{ $with }
join-pad = 手柄
join-lost = 玩家 { $number } 的手柄已断开。请重新连接，或换一个手柄。
join-start = 开始
controls-player = 玩家 { $number } 的按键…
controls-shared = { $button } 也是玩家 { $number } 的按键。
options-rumble = 震动
notice-pad-lost = 手柄已断开。
button-tap = 轻触

## High scores

scores = 排行榜
scores-empty = 还没有成绩，来创造第一个吧！
scores-slowed = ({ $speed }%) { $name }
scores-reset = 清空…
scores-reset-question = 要删除此榜的所有成绩吗？
scores-export = 导出成绩
scores-import = 导入成绩
scores-exported = 成绩已导出到 { $file }。
scores-imported = 已添加 { $file } 中的成绩。

## Replays, rewinding and crashes

title-daily = 每日挑战
table-daily = 每日
scores-watch = 选择一条成绩即可观看回放。
scores-rewound = （回退）{ $name }
replay-play = 播放
replay-pause = 暂停
replay-export = 导出
replay-missing = 这条成绩没有回放。
action-rewind = 回退
rewinding = 正在回退
rewind-offer = 按住 { $key } 可回退
crash = 游戏崩溃了
crash-nothing-lost = 你的设置、成绩和存档都没有丢失。
crash-replay = 这个文件能让游戏作者看到发生了什么：{ $file }
crash-download = 下载回放并发给游戏作者

## Typing a name

name-high-score = 新纪录！
name-result = { $score }：第 { $place } 名。你叫什么名字？
name-player = 你叫什么名字？
name-nobody = 玩家
name-capitals = 大写
name-accents = 重音字母
name-space = 空格
name-erase = 删除

## Options

options = 选项
options-general = 常规
options-sound = 声音
options-display = 显示
options-controls = 按键
options-game = 游戏
options-accessibility = 无障碍
options-language = 语言
options-name = 你的名字
profile = 玩家档案
profiles = 谁在玩？
profiles-current = { $name }（使用中）
profiles-new = 新建档案…
profiles-delete-question = 要删除“{ $name }”及其所有设置和存档吗？
options-spoken-menus = 朗读菜单
options-export = 导出设置
options-import = 导入设置
options-exported = 设置已导出到 { $file }。
options-imported = 已应用 { $file } 中的设置。
options-volume-master = 音量
options-volume-music = 音乐
options-volume-effects = 音效
options-volume-voice = 语音
options-volume-interface = 菜单
options-mute = 静音
options-full-screen = 全屏
options-window-size = 窗口大小
options-graphics = 画面
options-vsync = 垂直同步
options-text-size = 文字大小
options-high-contrast = 高对比度
options-software = 不使用显卡绘制
options-color-filter = 色彩滤镜
options-color-filter-protanopia = 红色（红色盲）
options-color-filter-deuteranopia = 绿色（绿色盲）
options-color-filter-tritanopia = 蓝色（蓝色盲）
options-less-motion = 减少动态和闪烁
options-speed = 游戏速度
options-toggled = 用切换代替长按
toggled-hint = 按一次即保持按下，再按一次松开。
options-mono = 单声道
options-captions = 语音字幕
option-shake = 屏幕抖动
keep = 要保留此设置吗？
keep-countdown = { $seconds } 秒后恢复原样。
keep-yes = 保留
keep-no = 恢复
controls-defaults = 恢复默认
controls-conflict = { $button } 同时用于“{ $action }”和“{ $other }”。
controls-press = 请按下要使用的按键或按钮。
action-left = 左
action-right = 右
action-up = 上
action-down = 下
action-fire = 开火

## Saves

saves-save = 保存
saves-load = 读取
saves-empty = 没有存档。
saves-new = 新建存档…
saves-name = 给存档起个名字
saves-numbered = 游戏 { $number }
saves-slot = 存档位 { $number }
saves-free = 空
saves-detail = { $kind }，{ $time }
saves-kind-checkpoint = 检查点
saves-kind-station = 存档点
saves-kind-manual = 手动存档
saves-kind-auto = 自动存档
saves-order = 排序方式
saves-order-time = 时间
saves-order-kind = 类型
saves-everyone = 所有玩家
saves-delete = 删除
saves-delete-question = 要删除“{ $name }”吗？
saves-overwrite-question = 要覆盖“{ $name }”吗？
saves-saved = 游戏已保存。

## Trouble with files

notice-making-gif = 正在生成 GIF…
notice-captured = 已保存为 { $file }。
notice-not-saved = 无法保存 { $file }。（{ $cause }）
notice-not-read = 无法读取 { $file }。（{ $cause }）
notice-cannot-save = 此处无法保存：设置、成绩和存档在退出后就会消失。
notice-may-forget = 此浏览器关闭后可能会丢失成绩和存档。你可以在选项中导出成绩。
notice-restored = { $file } 已损坏，现改用最近一份完好的副本。损坏的文件保留为 { $kept }。
notice-damaged = { $file } 已损坏，且没有完好的副本。它已保留为 { $kept }。
notice-newer = { $file } 来自更新的游戏版本，未作改动。
notice-too-large = { $file } 太大，无法读取，未作改动。
notice-wrong-value = { $file } 中“{ $key }”的值有误，已改用默认值。
loading = 正在加载…
loading-failed = 无法加载游戏文件：{ $cause }
notice-astray = 回放在第 { $step } 步出现偏差。
notice-no-table = 成绩未保存：游戏中没有名为“{ $table }”的排行榜。

## Help

instructions = 玩法说明
about-licences = 许可证
about-engine = 使用 Coinop 制作。西文字体为 Inter Project Authors 设计的 Inter。

## Keys and buttons

button-left = 左
button-right = 右
button-up = 上
button-down = 下
button-space = 空格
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
button-left-shift = 左 Shift
button-right-shift = 右 Shift
button-left-control = 左 Ctrl
button-right-control = 右 Ctrl
button-left-alt = 左 Alt
button-right-alt = 右 Alt
button-left-command = 左 Cmd
button-right-command = 右 Cmd
button-numpad = 小键盘 { $key }
button-mouse-left = 单击
button-mouse-right = 右键
button-mouse-middle = 中键
button-pad = 手柄 { $key }
button-left-stick = 摇杆 { $key }
button-right-stick = 右摇杆 { $key }
