use crate::game::Game;
use crate::host::{Flags, Platform, Shell};
use coinop_canvas::FlashMeter;
use coinop_storage::Storage;
use std::time::Duration;

const FRAMES_PER_SECOND: u32 = 60;
/// What WCAG 2.2 allows in a second, in success criterion 2.3.1.
const MAX_FLASHES: f32 = 3.0;
/// Small, to be quick, and still finer than the meter.
const WINDOW: [u32; 2] = [256, 200];
/// So few pixels make a point that the game takes the window for a desktop's, not a phone's.
const SCALE: f32 = 0.25;

impl<S> Game<S> {
    /// Plays the demo for `seconds`, and checks that its picture never flashes more than three times
    /// in a second, as a [`FlashMeter`] counts them: `assert_eq!(game().check_flashes(60), Ok(()))`.
    ///
    /// The error gives the worst second, and the flags that show it. It is also an error if the game
    /// has no autopilot.
    pub fn check_flashes(self, seconds: u32) -> Result<(), String> {
        let flags = Flags { demo: true, headless: true, ..Flags::default() };
        let (mut shell, _) = Shell::new(self, &flags, Platform::new(Storage::in_memory()))
            .map_err(|error| error.to_string())?;
        shell.resize(WINDOW, SCALE);
        let mut meter = FlashMeter::default();
        let mut most_flashes = 0.0;
        let mut worst_step = 0;
        for frame in 0..seconds.saturating_mul(FRAMES_PER_SECOND) {
            shell.advance(Duration::from_nanos(
                1_000_000_000_u64.div_ceil(FRAMES_PER_SECOND.into()),
            ));
            let area = shell.geometry().picture;
            let now = f64::from(frame) / f64::from(FRAMES_PER_SECOND);
            let flashes = meter.measure(shell.draw_at(1.0), area, now);
            if flashes > most_flashes {
                most_flashes = flashes;
                worst_step = shell.session.stage.steps;
            }
        }
        if most_flashes <= MAX_FLASHES {
            return Ok(());
        }
        Err(format!(
            "the picture flashes {most_flashes} times in the second that ends at \
             `--demo --seed 0 --steps {worst_step}`, and WCAG allows {MAX_FLASHES}"
        ))
    }
}
