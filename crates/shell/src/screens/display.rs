use crate::display::{Display, window_size};
use crate::ui::{Form, Screen, Tone};
use crate::{Context, RenderMode};
use coinop_i18n_texts::Text;

const KEEP_SECONDS: u32 = 10;

/// The Display tab. Each change shows at once, and is stored only once it is kept.
pub(super) fn rows(form: &mut Form, cx: &mut Context) {
    let (old, mut new) = (cx.display, cx.display);
    let id = "options-full-screen";
    new.full_screen = form.toggle(id, id, old.full_screen).unwrap_or(old.full_screen);

    // In a browser the page decides on these two.
    if cx.platform.can_exit {
        let zooms = [0.5, 1.0, 1.5, 2.0].map(|zoom| (zoom * cx.game.zoom).max(1.0));
        let mut sizes: Vec<_> = zooms.iter().map(|zoom| window_size(cx.game.size, *zoom)).collect();
        sizes.push(old.size);
        sizes.sort_unstable();
        sizes.dedup();
        let names: Vec<_> =
            sizes.iter().map(|[w, h]| Text::literal(format!("{w} × {h}"))).collect();
        let (id, current) = ("options-window-size", sizes.partition_point(|size| *size < old.size));
        new.size = sizes[form.choice(id, id, &names, current).unwrap_or(current)];
        new.vsync = form.toggle("options-vsync", "options-vsync", old.vsync).unwrap_or(old.vsync);
    }

    let names = RenderMode::ALL.map(|(_, id)| id.into());
    let current =
        RenderMode::ALL.iter().position(|(mode, _)| *mode == old.render_mode).unwrap_or(0);
    let id = "options-graphics";
    new.render_mode = RenderMode::ALL[form.choice(id, id, &names, current).unwrap_or(current)].0;

    if new != old {
        cx.display = new;
        form.open(Keep::new(old, cx));
    }
}

/// Asks whether the player can still see anything.
pub(super) struct Keep {
    old: Display,
    new: Display,
    deadline: u64,
}

impl Keep {
    pub(super) fn new(old: Display, cx: &Context) -> Self {
        Self { old, new: cx.display, deadline: cx.step_after(KEEP_SECONDS) }
    }
}

impl Screen for Keep {
    fn build(&mut self, form: &mut Form, cx: &mut Context) {
        let seconds = cx.seconds_until(self.deadline);
        form.heading("keep", 380.0);
        form.paragraph(Text::new("keep-countdown").arg("seconds", seconds), Tone::Plain);
        form.foot(|form| {
            let is_kept = form.button("keep-yes");
            form.close_button("keep-no");
            form.closed |= is_kept || seconds == 0;
            if is_kept {
                self.new.store_changes(self.old, &mut cx.machine);
            } else if form.closed {
                cx.display = self.old;
            }
        });
    }
}
