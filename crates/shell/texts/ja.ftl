# Model-written. No native speaker has read it.

language-name = 日本語

## The menu bar

menu-game = ゲーム(G)
    .mnemonic = G
game-new = 新しいゲーム(N)
    .mnemonic = N
game-save = セーブ(S)…
    .mnemonic = S
game-load = ロード(L)…
    .mnemonic = L
game-undo = 元に戻す(U)
    .mnemonic = U
game-redo = やり直す(R)
    .mnemonic = R
game-full-screen = 全画面(F)
    .mnemonic = F
game-graphics = グラフィック(G)
    .mnemonic = G
game-graphics-automatic = 自動(A)
    .mnemonic = A
game-graphics-sharp = シャープ(S)
    .mnemonic = S
game-graphics-pixel = ドット(P)
    .mnemonic = P
game-capture = キャプチャ
game-screenshot = スクリーンショット(S)
    .mnemonic = S
game-gif = 直前10秒のGIF(G)
    .mnemonic = G
game-frame-times = フレーム時間(T)
    .mnemonic = T
game-spoken-menus = メニューを読み上げる(M)
    .mnemonic = M
game-options = 設定(O)…
    .mnemonic = O
game-high-scores = ハイスコア(H)…
    .mnemonic = H
game-exit = 終了(X)
    .mnemonic = X
menu-help = ヘルプ(H)
    .mnemonic = H
help-instructions = 遊び方(H)…
    .mnemonic = H
help-about = { $title }について(A)
    .mnemonic = A
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms、最大 { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = キャンセル
dialog-close = 閉じる
dialog-yes = はい
dialog-no = いいえ
dialog-on = オン
dialog-off = オフ
dialog-unavailable = 使用できません
dialog-percent = { $value }%

## Title, pause and end

title-continue = つづきから
title-play = はじめから
title-load = ロード
title-high-scores = ハイスコア
title-options = 設定
title-exit = 終了
title-version = バージョン { $version }
pause = ポーズ
pause-resume = 再開
pause-save = セーブ
pause-load = ロード
pause-options = 設定
pause-title = タイトルに戻る
leave-new-game = 新しいゲームを始めますか？
leave-load = このデータをロードしますか？
leave-title = タイトルに戻りますか？
leave-exit = 終了しますか？
leave-lost = プレイ中のゲームは失われます。
leave-unsaved = セーブしていない内容は失われます。
end-lost = ゲームオーバー
end-won = クリア！
end-place = ランキング{ $place }位
end-no-place = 今回はランク外です
end-again = もう一度
end-title = タイトル

## Several players, gamepads and touch

title-together = みんなで遊ぶ
end-winner = プレイヤー{ $number }の勝ち！
player-name = プレイヤー{ $number }
join = だれが遊びますか？
join-how = 自分のキーかゲームパッドのボタンを押してください。
join-press-key = { $key }かパッドのボタンを押す
join-press-pad = パッドのボタンを押す
join-ready = 準備完了：{ $with }
join-pad = ゲームパッド
join-lost = プレイヤー{ $number }のゲームパッドが外れました。つなぎ直すか、別のものを使ってください。
join-start = スタート
controls-player = プレイヤー{ $number }の操作…
controls-shared = { $button }はプレイヤー{ $number }のキーでもあります。
options-rumble = 振動
notice-pad-lost = ゲームパッドが外れました。
button-tap = タップ

## High scores

scores = ハイスコア
scores-empty = まだ記録がありません。一番乗りしましょう！
scores-slowed = ({ $speed }%) { $name }
scores-reset = リセット…
scores-reset-question = この表の記録をすべて消しますか？
scores-export = 記録を書き出す
scores-import = 記録を読み込む
scores-exported = 記録を{ $file }に書き出しました。
scores-imported = { $file }の記録を追加しました。

## Replays, rewinding and crashes

title-daily = 今日のゲーム
table-daily = デイリー
scores-watch = スコアを選ぶとリプレイを見られます。
scores-rewound = （巻き戻し）{ $name }
replay-play = 再生
replay-pause = 一時停止
replay-export = 書き出す
replay-missing = このスコアにはリプレイがありません。
action-rewind = 巻き戻し
rewinding = 巻き戻し中
rewind-offer = { $key }を長押しで巻き戻し
crash = ゲームが異常終了しました
crash-nothing-lost = 設定、スコア、セーブデータは無事です。
crash-replay = このファイルを作者に送ると原因がわかります：{ $file }
crash-download = 作者に送るリプレイをダウンロード

## Typing a name

name-high-score = ハイスコア達成！
name-result = { $score }で{ $place }位です。名前を入力してください。
name-player = 名前を入力してください
name-nobody = プレイヤー
name-capitals = 大文字
name-accents = アクセント
name-space = スペース
name-erase = 消す

## Options

options = 設定
options-general = 一般
options-sound = サウンド
options-display = 画面
options-controls = 操作
options-game = ゲーム
options-accessibility = 補助
options-language = 言語
options-name = 名前
profile = プロフィール
profiles = だれが遊びますか？
profiles-current = { $name }（使用中）
profiles-new = 新しいプロフィール…
profiles-delete-question = 「{ $name }」を設定やセーブデータごと削除しますか？
options-spoken-menus = メニューを読み上げる
options-export = 設定を書き出す
options-import = 設定を読み込む
options-exported = 設定を{ $file }に書き出しました。
options-imported = { $file }の設定を適用しました。
options-volume-master = 音量
options-volume-music = 音楽
options-volume-effects = 効果音
options-volume-voice = ボイス
options-volume-interface = メニュー
options-mute = ミュート
options-full-screen = 全画面
options-window-size = ウィンドウの大きさ
options-graphics = グラフィック
options-vsync = 垂直同期
options-text-size = 文字の大きさ
options-high-contrast = ハイコントラスト
options-software = グラフィックカードを使わない
options-color-filter = 色覚フィルター
options-color-filter-protanopia = 赤（1型色覚）
options-color-filter-deuteranopia = 緑（2型色覚）
options-color-filter-tritanopia = 青（3型色覚）
options-less-motion = 動きと点滅を減らす
options-speed = ゲームの速さ
options-toggled = 長押しを切り替え式にする
toggled-hint = 一度押すと押したままになり、もう一度押すと離します。
options-mono = モノラル音声
options-captions = セリフの字幕
option-shake = 画面の揺れ
keep = この設定にしますか？
keep-countdown = { $seconds }秒後に元に戻ります。
keep-yes = このまま
keep-no = 元に戻す
controls-defaults = 初期設定に戻す
controls-conflict = { $button }は「{ $action }」と「{ $other }」の両方に割り当てられています。
controls-press = 割り当てるキーかボタンを押してください。
action-left = 左
action-right = 右
action-up = 上
action-down = 下
action-fire = 発射

## Saves

saves-save = セーブ
saves-load = ロード
saves-empty = セーブデータがありません。
saves-new = 新しくセーブ…
saves-name = 名前を付けてください
saves-numbered = ゲーム{ $number }
saves-slot = スロット{ $number }
saves-free = 空き
saves-detail = { $kind }、{ $time }
saves-kind-checkpoint = チェックポイント
saves-kind-station = セーブポイント
saves-kind-manual = セーブデータ
saves-kind-auto = オートセーブ
saves-order = 並べ替え
saves-order-time = 日時
saves-order-kind = 種類
saves-everyone = すべてのプレイヤー
saves-delete = 削除
saves-delete-question = 「{ $name }」を削除しますか？
saves-overwrite-question = 「{ $name }」に上書きしますか？
saves-saved = セーブしました。

## Trouble with files

notice-making-gif = GIFを作成中…
notice-captured = { $file }に保存しました。
notice-not-saved = { $file }を保存できませんでした。（{ $cause }）
notice-not-read = { $file }を読み込めませんでした。（{ $cause }）
notice-cannot-save = ここには保存できません。設定、記録、セーブデータは終了すると消えます。
notice-may-forget = このブラウザーを閉じると、記録やセーブデータが消えることがあります。記録は設定から書き出せます。
notice-restored = { $file }が壊れていたため、最後の正常なコピーを使います。壊れたファイルは{ $kept }として残してあります。
notice-damaged = { $file }が壊れていて、正常なコピーもありません。{ $kept }として残してあります。
notice-newer = { $file }は新しいバージョンのものなので、そのままにします。
notice-too-large = { $file }は大きすぎて読み込めないため、そのままにします。
notice-wrong-value = { $file }の「{ $key }」の値が正しくないため、初期値を使います。
loading = 読み込み中…
loading-failed = ゲームのファイルを読み込めません：{ $cause }
notice-astray = リプレイがステップ{ $step }でずれました。
notice-no-table = 「{ $table }」という表がないため、記録は残りません。

## Help

instructions = 遊び方
about-licences = ライセンス
about-engine = Coinopで制作。欧文書体はInter Project AuthorsによるInterです。

## Keys and buttons

button-left = 左
button-right = 右
button-up = 上
button-down = 下
button-space = スペース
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
button-left-shift = 左Shift
button-right-shift = 右Shift
button-left-control = 左Ctrl
button-right-control = 右Ctrl
button-left-alt = 左Alt
button-right-alt = 右Alt
button-left-command = 左Cmd
button-right-command = 右Cmd
button-numpad = テンキー{ $key }
button-mouse-left = クリック
button-mouse-right = 右クリック
button-mouse-middle = 中クリック
button-pad = パッド{ $key }
button-left-stick = スティック{ $key }
button-right-stick = 右スティック{ $key }
