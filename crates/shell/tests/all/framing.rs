//! Pixel art, a picture that widens, a hidden menu bar and the camera.

use coinop_shell::canvas::{Canvas, Color, Rect, Sprite, Vec2};
use coinop_shell::input::{Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::*;
use std::cell::Cell;

const INKS: [Color; 2] = [Color::WHITE, Color::BLUE];
const LEVEL: Rect = Rect::new(0.0, -500.0, 4000.0, 1000.0);

/// Upright stripes of one unit each, seen through a camera.
struct Stripes {
    camera: Camera,
    tile: Sprite,
    pointer: [f32; 2],
    visible: Cell<Rect>,
}

impl Scene<Context> for Stripes {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.pointer = cx.input.pointer();
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        self.visible.set(frame.canvas.visible());
        frame.through(&self.camera, |canvas| {
            for column in 0..250 {
                canvas
                    .sprite_in(&self.tile, Rect { x: 16.0 * column as f32, width: 16.0, ..LEVEL });
            }
        });
    }
}

fn game() -> Game<Stripes> {
    let start = |cx: &mut Context| Stripes {
        camera: Camera::new(cx.bounds()).within(LEVEL),
        tile: Sprite::from_fn(16, 1, |x, _| INKS[x as usize % 2]).unwrap(),
        pointer: [0.0; 2],
        visible: Cell::default(),
    };
    Game::new("Stripes", start).size(320, 180)
}

fn playing(game: Game<Stripes>, window: [u32; 2]) -> Headless<Stripes> {
    let mut player = Headless::new(game);
    player.click("title-play");
    player.handle(Event::Pointer([300.0, 300.0]));
    player.resize(window, 1.0);
    player.step(1);
    player
}

/// The lengths of the runs of one colour in the middle row.
fn runs(window: &Canvas) -> Vec<usize> {
    let row: Vec<_> = (0..window.width()).map(|x| window.pixel(x, window.height() / 2)).collect();
    row.chunk_by(|a, b| a == b).map(<[_]>::len).collect()
}

fn is_filled(window: &Canvas) -> bool {
    let is_ink = |pixel: &[u8]| INKS.iter().any(|ink| pixel == [ink.r, ink.g, ink.b, ink.a]);
    window.pixels().chunks(4).all(is_ink)
}

#[test]
fn pixel_art_has_even_pixels_and_scrolls_by_one_of_the_window() {
    let mut player = playing(game().pixel_art(), [1400, 826]);
    for quarters in 0..4 {
        player.state_mut().camera.jump_to([3000.01 + quarters as f32 / 4.0, 0.0]);
        let runs = runs(player.screenshot());
        // The picture is four times 320, between two bars.
        assert_eq!(runs[..2], [60, 4 - quarters]);
        assert!(runs[2..321].iter().all(|&run| run == 4), "{runs:?}");
    }
}

#[test]
fn a_widened_picture_fills_every_window_between_its_shapes_in_every_mode() {
    for mode in [RenderMode::Sharp, RenderMode::Pixel] {
        let game = game().pixel_art().widen(4.0 / 3.0, 21.0 / 9.0).hide_menu_bar();
        let mut player = playing(game.render_mode(mode), [640, 480]);
        for window in [[640, 480], [1001, 703], [1366, 768], [1259, 540]] {
            player.resize(window, 1.0);
            assert!(is_filled(player.screenshot()), "{window:?} in {mode:?}");
            assert_eq!(player.context().bounds(), Rect::new(0.0, 0.0, 320.0, 180.0));
        }
    }
}

#[test]
fn the_bounds_stay_in_the_middle_and_bars_come_only_past_the_widest_shape() {
    let mut player = playing(game().widen(16.0 / 9.0, 2.0).hide_menu_bar(), [1640, 720]);
    player.state_mut().camera.jump_to([200.0, 90.0]);
    assert_eq!(runs(player.screenshot())[0], (1640 - 2 * 720) / 2);
    assert_eq!(player.state().visible.get(), Rect::new(-20.0, 0.0, 360.0, 180.0));
    player.handle(Event::Pointer([820.0, 360.0]));
    player.step(1);
    assert_eq!(Vec2::from(player.state().pointer), Vec2::new(160.0, 90.0));
}

#[test]
fn senseless_shapes_leave_the_bounds_whole() {
    for (narrowest, widest) in [(f32::NAN, f32::NAN), (3.0, 1.0), (-1.0, f32::INFINITY)] {
        let game = game().widen(narrowest, widest).render_mode(RenderMode::Pixel);
        let mut player = playing(game, [900, 700]);
        player.screenshot();
        let visible = player.state().visible.get();
        assert!(visible.width >= 320.0 && visible.height >= 180.0, "{visible:?}");
    }
}

#[test]
fn a_hidden_menu_bar_costs_no_step_of_scale_and_comes_when_it_is_called() {
    assert_eq!(runs(playing(game().pixel_art(), [1280, 720]).screenshot())[1], 3);
    let mut player = playing(game().pixel_art().hide_menu_bar(), [1280, 720]);
    assert_eq!(runs(player.screenshot()), [4; 320]);
    assert!(player.texts().is_empty());

    player.press(Button::F10);
    assert!(player.texts().contains(&"Help".into()));
    player.press(Button::Escape);
    assert!(player.texts().is_empty());
    player.handle(Event::Pointer([600.0, 5.0]));
    player.step(1);
    assert!(player.texts().contains(&"Help".into()));
}

#[test]
fn the_window_opens_without_room_for_a_hidden_menu_bar() {
    let mut player = Headless::new(game().zoom(3.0).hide_menu_bar());
    assert_eq!(player.screenshot().height(), 540);
}

#[test]
fn an_iris_closes_on_where_its_point_shows_at_the_edge_of_a_widened_level() {
    let mut player = playing(game().widen(1.0, 3.0).hide_menu_bar(), [1600, 720]);
    let door = player.state().camera.to_screen([20.0, 90.0]);
    player.context().transition(Transition::iris(1.0, door), Next::Stay);
    player.step(27);
    let runs = runs(player.screenshot());
    // The level starts at the window's left edge, with four pixels to a unit.
    let middle = (runs[0] + 1600 - runs[runs.len() - 1]) / 2;
    assert_eq!(middle, 80);
}

#[test]
fn the_pointer_meets_what_shows_under_it_at_the_edge_of_a_widened_level() {
    let mut player = playing(game().widen(1.0, 3.0).hide_menu_bar(), [1600, 720]);
    let world_under_pointer = |player: &mut Headless<Stripes>| {
        player.screenshot();
        player.step(1);
        player.state().camera.to_world(player.state().pointer).x
    };
    // The level starts at the window's left edge, with four pixels to a unit.
    player.screenshot();
    player.handle(Event::Pointer([80.0, 360.0]));
    assert_eq!(world_under_pointer(&mut player), 20.0);

    // Away from the edge, the camera's centre is in the middle of the window.
    player.state_mut().camera.jump_to([1000.0, 90.0]);
    assert_eq!(world_under_pointer(&mut player), 1000.0 + (80.0 - 800.0) / 4.0);
}
