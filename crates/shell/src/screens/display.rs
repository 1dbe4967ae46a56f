use super::{Form, Session};
use crate::store::{Display, RenderMode};
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone};

const KEEP_SECONDS: u32 = 10;

/// The Display tab. Each change shows at once, and is stored only once it is kept.
pub(super) fn rows(form: &mut Form, session: &mut Session) {
    let old = session.display;
    let mut new = old;
    if session.platform.has_full_screen {
        let id = "options-full-screen";
        new.full_screen = form.toggle(id, id, old.full_screen).unwrap_or(old.full_screen);
    }

    // In a browser the page decides on these two.
    if session.platform.can_exit {
        new.size = size_row(form, session);
        let id = "options-vsync";
        new.vsync = form.toggle(id, id, old.vsync).unwrap_or(old.vsync);
    }

    let names = RenderMode::ALL.map(|(_, id)| id.into());
    let current =
        RenderMode::ALL.iter().position(|(mode, _)| *mode == old.render_mode).unwrap_or(0);
    let id = "options-graphics";
    new.render_mode = RenderMode::ALL[form.choice(id, id, &names, current).unwrap_or(current)].0;

    if session.platform.can_exit && !session.stage.is_format_1 {
        let id = "options-software";
        new.software = form.toggle(id, id, old.software).unwrap_or(old.software);
    }

    if new != old {
        session.display = new;
        form.open(Keep::new(old, session));
    }
}

/// Gives the size that the window has from now on.
fn size_row(form: &mut Form, Session { game, display, .. }: &Session) -> [u32; 2] {
    let size_at = |zoom: f32| game.presentation.window_size((zoom * game.zoom).max(1.0));
    let mut sizes = [0.5, 1.0, 1.5, 2.0].map(size_at).to_vec();
    sizes.push(display.size);
    sizes.sort_unstable();
    sizes.dedup();
    let names: Vec<_> = sizes.iter().map(|[w, h]| Text::literal(format!("{w} × {h}"))).collect();
    let current = sizes.partition_point(|size| *size < display.size);
    let id = "options-window-size";
    sizes[form.choice(id, id, &names, current).unwrap_or(current)]
}

/// Asks whether the player can still see anything.
pub(super) struct Keep {
    old: Display,
    new: Display,
    deadline: u64,
}

impl Keep {
    pub(super) fn new(old: Display, session: &Session) -> Self {
        Self { old, new: session.display, deadline: session.tick_after(KEEP_SECONDS) }
    }
}

impl Screen<Session> for Keep {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        let seconds = session.seconds_until(self.deadline);
        form.heading("keep", 380.0);
        form.paragraph(Text::new("keep-countdown").arg("seconds", seconds), Tone::Plain);
        form.foot(|form| {
            let is_kept = form.button("keep-yes");
            form.close_button("keep-no");
            if is_kept || seconds == 0 {
                form.close();
            }
            if is_kept {
                self.new.store_changes(self.old, &mut session.machine);
            } else if form.is_closed() {
                session.display = self.old;
            }
        });
    }
}
