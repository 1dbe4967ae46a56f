//! The ready scenes and dialogs.

mod choices;
mod controls;
mod display;
mod end;
mod help;
mod name;
mod options;
mod pause;
mod saves;
mod scores;
mod title;

pub(crate) use choices::Choices;
pub use choices::Question;
pub(crate) use end::{End, enter_score};
pub(crate) use help::{About, Instructions};
pub(crate) use options::OptionsDialog;
pub(crate) use pause::Pause;
pub(crate) use saves::SaveBrowser;
pub(crate) use scores::ScoreDialog;
pub(crate) use title::Title;

use crate::ui::Screen;
use crate::{Context, Outcome};
use coinop_i18n_texts::Text;

/// One of each screen and each tab, for the check of texts.
pub(crate) fn samples(cx: &Context) -> Vec<Box<dyn Screen>> {
    let ended = Outcome { score: Some(12_345), ..Outcome::won() };
    let result = Text::new("name-result").arg("score", 12_345).arg("place", 10);
    let mut all: Vec<Box<dyn Screen>> = vec![
        Box::new(Title),
        Box::new(Pause),
        Box::new(End(Outcome::lost())),
        Box::new(End(ended)),
        Box::new(name::NamePrompt::new("name-high-score", "", |_, _, _| {}).for_score(result)),
        Box::new(ScoreDialog::new(cx)),
        Box::new(About),
        Box::new(Instructions),
        Box::new(SaveBrowser::to_load()),
        Box::new(SaveBrowser::to_save()),
        Box::new(choices::Confirm::new("scores-reset-question", |_| {})),
        Box::new(display::Keep::new(cx.display, cx)),
    ];
    all.extend(OptionsDialog::every_tab(cx).map(|dialog| Box::new(dialog) as _));
    all
}
