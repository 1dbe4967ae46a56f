//! A game in English, Japanese and Arabic, with a font for each. Space changes the language.

use coinop::i18n_texts::TextFile;
use coinop::prelude::*;

/// From Debian's `fonts-motoya-l-cedar` and `fonts-dejavu-core`. A game that is shipped embeds its
/// fonts with `include_bytes!`.
const FONTS: [(&str, &str); 2] = [
    ("ja", "/usr/share/fonts/truetype/motoya-l-cedar/MTLc3m.ttf"),
    ("ar", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
];

// The translations are model-written.
const ENGLISH: &str = "language-name = English
game-title = The Lighthouse
story = The storm is coming. Light the lamp, and bring { $ships } ships home before midnight!";
const JAPANESE: &str = "language-name = 日本語
game-title = 灯台
story = 嵐が近づいています。ランプに火をともして、真夜中までに{ $ships }隻の船を港へ導きましょう！";
const ARABIC: &str = "language-name = العربية
game-title = المنارة
story = العاصفة قادمة. أشعل المصباح، وأعد { $ships } سفينة إلى الميناء قبل منتصف الليل!";

pub(crate) struct Story;

impl Scene<Context> for Story {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            let next = match cx.texts.language() {
                "en" => "ja",
                "ja" => "ar",
                _ => "en",
            };
            cx.texts.set_language(next);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.glow([400.0, 120.0], 100.0, Color::GOLD.alpha(0.3));
    }

    fn overlay(&self, frame: &mut Frame) {
        let heading = TextStyle::new(64.0).color(Color::GOLD).centered();
        frame.text("game-title", [400.0, 120.0], &heading);
        let paragraph = TextStyle::new(32.0).align(Align::Start).wrap(520.0).line_height(1.5);
        frame.text(Text::new("story").arg("ships", 12), [140.0, 260.0], &paragraph);
    }
}

pub(crate) fn game() -> Game<Story> {
    let files = [("en.ftl", ENGLISH), ("ja.ftl", JAPANESE), ("ar.ftl", ARABIC)];
    let texts = files.map(|(name, source)| TextFile::new(name, source));
    let mut game = Game::new("Languages", |_| Story).texts(&texts);
    for (language, path) in FONTS {
        match Font::load(path, &mut |path| std::fs::read(path)) {
            Ok(font) => game = game.font(language, &font),
            Err(error) => eprintln!("{error}"),
        }
    }
    game
}

fn main() -> ExitCode {
    coinop::run(game())
}
