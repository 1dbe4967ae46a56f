//! All of Burrow, played as its demo plays it.

use burrow::Burrow;
use burrow::demo::Move;
use burrow::rules::{Course, LEVELS, Phase};
use coinop::prelude::*;
use harness::Report;

use crate::{Frames, percentile};

/// Each with the milliseconds that a frame may take.
const SCREENS: [([u32; 2], f64); 2] = [([1920, 1080], 8.0), ([3840, 2160], 16.0)];
/// What the game shows of a level, in pixels of its art.
const VIEW: Vec2 = Vec2::new(384.0, 216.0);
const STEPS_BETWEEN_FRAMES: u32 = 40;

pub fn measure(report: &mut Report) {
    for (size, limit) in SCREENS {
        let mut game = Headless::new(burrow::game());
        game.click("title-play");
        game.resize(size, 1.0);
        let mut canvas = Canvas::new(size[0], size[1]);
        let levels = LEVELS.map(|name| play_level(name, &mut game, &mut canvas));
        for (index, what) in ["whole frame", "map with smooth tiles"].into_iter().enumerate() {
            let median = |level: usize| percentile(&levels[level][index].cpu_milliseconds, 50);
            let heaviest = (0..LEVELS.len()).max_by(|&a, &b| median(a).total_cmp(&median(b)));
            let heaviest = heaviest.unwrap();
            let Frames { milliseconds, allocations, .. } = &levels[heaviest][index];
            let what = format!("Burrow ({}) at {}p, {what}", LEVELS[heaviest], size[1]);
            report.at_most(&format!("{what}: ms, median"), percentile(milliseconds, 50), limit);
            report.figure(&format!("{what}: ms, 95th percentile"), percentile(milliseconds, 95));
            report.figure(&format!("{what}: CPU ms, median"), median(heaviest));
            let what = format!("{what}: allocations");
            report.at_most(&format!("{what}, median"), percentile(allocations, 50), 0.0);
            report.figure(&format!("{what}, 95th percentile"), percentile(allocations, 95));
        }
    }
}

/// The game's own frames, and those of its map alone with the pixels of all layers blended.
fn play_level(name: &str, game: &mut Headless<Burrow>, canvas: &mut Canvas) -> [Frames; 2] {
    assert_eq!(game.state().journey.level_name(), name);
    let mut whole = Frames::default();
    let mut smooth = Frames::default();
    let mut held = Move::ALL[0];
    while game.state().journey.course.phase != Phase::Over {
        let next = Move::next(&game.state().journey);
        for ((action, is_held), (_, was_held)) in next.actions().into_iter().zip(held.actions()) {
            if is_held != was_held {
                game.set_held(action, is_held);
            }
        }
        held = next;
        game.step(1);
        let steps = game.state().journey.course.steps;
        assert!(steps < 10_000, "the demo is stuck in {name}");
        // A measured frame follows that of the step before, as it does in play.
        if steps.is_multiple_of(STEPS_BETWEEN_FRAMES) {
            game.screenshot().pixels();
        } else if steps % STEPS_BETWEEN_FRAMES == 1 {
            whole.measure(|| game.screenshot().pixels().len());
            smooth.measure(|| draw_smooth_map(&game.state().journey.course, canvas));
        }
    }
    game.step(1);
    [whole, smooth]
}

fn draw_smooth_map(course: &Course, canvas: &mut Canvas) -> usize {
    let map = &course.level.map;
    let centers = Rect::centered(map.bounds().center(), map.bounds().size() - VIEW);
    let view = Rect::centered(centers.nearest(course.rabbit.body.center()), VIEW);
    let screen = Rect::new(0.0, 0.0, canvas.width() as f32, canvas.height() as f32);
    let camera = Transform::mapping(view, screen);
    canvas.transformed(camera, |canvas| map.drawing(0.0).smooth(true).draw(canvas));
    canvas.pixels().len()
}
