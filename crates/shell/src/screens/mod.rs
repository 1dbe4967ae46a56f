//! The ready scenes and dialogs, as forms on `coinop-ui`.

mod accessibility;
mod announcer;
mod captions;
mod controls;
mod crashed;
mod display;
mod end;
mod help;
mod join;
mod menus;
mod name;
mod notices;
#[cfg(feature = "online")]
mod online;
mod options;
mod own;
mod pause;
mod placement;
mod profiles;
mod questions;
mod saves;
mod scores;
mod session;
mod title;
mod viewer;
mod viewer_controls;

pub(crate) use controls::wants_rumble;
pub(crate) use crashed::Crashed;
pub(crate) use end::{End, enter_score};
pub(crate) use help::{About, Instructions};
pub(crate) use join::Join;
pub(crate) use menus::{BarChoice, Menus, Shortcut};
#[cfg(feature = "online")]
pub(crate) use online::{Lobby, Match, Online, OnlineMenu, SavedRules};
pub(crate) use options::OptionsDialog;
pub(crate) use pause::Pause;
pub(crate) use placement::Placement;
pub(crate) use questions::{GameQuestion, LeaveQuestion};
pub(crate) use saves::SaveBrowser;
pub(crate) use scores::ScoreDialog;
pub(crate) use session::{Destination, Exported, Session, Task};
pub(crate) use title::Title;
pub(crate) use viewer::Viewer;
pub(crate) use viewer_controls::ViewerControls;

use crate::context::{Command, Outcome};
use coinop_i18n_texts::Text;
use coinop_ui::Screen;

type Form = coinop_ui::Form<Session>;

/// Adds a button that does what an entry of the menu bar would.
fn command_button(id: &'static str, command: Command, form: &mut Form, session: &mut Session) {
    if form.button(id) {
        session.tasks.push(command.into());
    }
}

/// One of each screen and each tab, for the check of texts.
pub(crate) fn samples(session: &Session) -> Vec<Box<dyn Screen<Session>>> {
    let won = Outcome { score: Some(12_345), ..Outcome::won() };
    let result = Text::new("name-result").arg("score", 12_345).arg("place", 10);
    let mut all: Vec<Box<dyn Screen<Session>>> = vec![
        Box::new(Title),
        Box::new(Pause),
        Box::new(End(Outcome::lost())),
        Box::new(End(won)),
        Box::new(name::NamePrompt::new("name-high-score", "", |_, _, _| {}).for_score(result)),
        Box::new(ScoreDialog::new(session)),
        Box::new(ViewerControls::default()),
        Box::new(Crashed { panic: String::new(), file: Some("crash.replay".into()) }),
        Box::new(About),
        Box::new(help::Licences::new(session)),
        Box::new(Instructions),
        Box::new(SaveBrowser::to_load(session)),
        Box::new(SaveBrowser::to_save()),
        Box::new(questions::Confirm::new("scores-reset-question", |_| {})),
        Box::new(LeaveQuestion),
        Box::new(profiles::ProfileDialog::default()),
        Box::new(accessibility::ToggledActions),
        Box::new(display::Keep::new(session.display, session)),
    ];
    if !session.seats.all().is_empty() {
        all.push(Box::new(Join));
        all.push(Box::new(controls::PlayerControls(0)));
        all.push(Box::new(End(Outcome::won_by(0))));
    }
    #[cfg(feature = "online")]
    if session.offers_online() {
        all.push(Box::new(OnlineMenu::new(session)));
    }
    all.extend(OptionsDialog::every_tab(session).map(|dialog| Box::new(dialog) as _));
    all
}
