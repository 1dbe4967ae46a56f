//! A dialog with a typed answer, in two languages. Try it with `--lang de`.

use coinop::i18n_texts::TextFile;
use coinop::prelude::*;

// A real game keeps these in `texts/`, and passes `embed!("texts")`.
const TEXTS: &[TextFile] = &[
    TextFile::embedded(
        "en.ftl",
        "hint = Press { $button }\nwhich = Which door?\nred = Red\ngold = Gold",
    ),
    TextFile::embedded(
        "de.ftl",
        "hint = Drücke { $button }\nwhich = Welche Tür?\nred = Rot\ngold = Gold",
    ),
];

struct Hall {
    door: Color,
}

impl Scene<Context> for Hall {
    fn update(&mut self, cx: &mut Context) -> Next {
        if !cx.input.pressed(Action::FIRE) {
            return Next::Stay;
        }
        let question = Question::new("which").answer("red", Color::RED).answer("gold", Color::GOLD);
        Next::ask(question, |hall: &mut Self, _, answer| {
            hall.door = answer.unwrap_or(hall.door);
            Next::Stay
        })
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.round_rect(Rect::new(320.0, 120.0, 160.0, 300.0), 12.0, self.door);
        let hint = Text::new("hint").arg("button", frame.cx.button_name(Action::FIRE));
        frame.text(hint, [400.0, 480.0], &TextStyle::new(24.0).centered());
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Question", |_| Hall { door: Color::WHITE }).texts(TEXTS))
}
