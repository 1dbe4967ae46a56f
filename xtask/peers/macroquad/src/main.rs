//! `coinop-speech` and `coinop-overlay-menu` in a macroquad game, with nothing else of Coinop.
//!
//! Click a villager, and choose with the mouse or with the arrows and Enter what they talk about.
//! Run it in `xtask/peers` with `cargo run --release -p inside-macroquad`.

use std::error::Error;

use coinop_overlay_menu::{Menu, Rect, Rgba, Row};
use coinop_speech::sound::{Bits, DEFAULT_RATE};
use coinop_speech::{Phrase, Speech, Voice};
use macroquad::audio::{Sound, load_sound_from_bytes, play_sound_once};
use macroquad::prelude::*;

const RADIUS: f32 = 50.0;
const VILLAGERS: [Villager; 3] = [
    Villager { name: "Smith", voice: Voice::MAN, at: vec2(150.0, 300.0), color: ORANGE },
    Villager { name: "Baker", voice: Voice::WOMAN, at: vec2(400.0, 300.0), color: PINK },
    Villager { name: "Golem", voice: Voice::ROBOT, at: vec2(650.0, 300.0), color: SKYBLUE },
];
const TOPICS: [(&str, &str); 3] = [
    ("Greet", "Good morning, stranger!"),
    ("Ask the way", "The castle is 12 miles north of here."),
    ("Trade", "What do you have to sell?"),
];

#[derive(Clone, Copy)]
struct Villager {
    name: &'static str,
    voice: Voice,
    at: Vec2,
    color: Color,
}

struct Talk {
    speaker: &'static str,
    text: &'static str,
    speech: Speech,
    start_seconds: f64,
    /// macroquad stops a sound when it is dropped.
    _sound: Sound,
}

type Topics = Menu<(Villager, &'static str)>;

#[macroquad::main("Coinop inside macroquad")]
async fn main() {
    play().await.expect("the game's own texts and menus are valid");
}

async fn play() -> Result<(), Box<dyn Error>> {
    let mut menu: Option<Topics> = None;
    let mut talk: Option<Talk> = None;
    loop {
        if let Some(open) = &mut menu {
            if let Some((villager, text)) = steer(open) {
                talk = Some(speak(villager, text).await?);
            }
            menu.take_if(|menu| !menu.is_open());
        } else if is_mouse_button_pressed(MouseButton::Left) {
            let pointer = Vec2::from(mouse_position());
            let clicked = VILLAGERS.into_iter().find(|it| it.at.distance(pointer) < RADIUS);
            menu = clicked.map(open_menu).transpose()?;
        }

        clear_background(DARKGREEN);
        for villager in VILLAGERS {
            draw_villager(villager, talk.as_ref().filter(|talk| talk.speaker == villager.name));
        }
        if let Some(menu) = &menu {
            draw_menu(menu);
        }
        next_frame().await;
    }
}

async fn speak(villager: Villager, text: &'static str) -> Result<Talk, Box<dyn Error>> {
    let speech = villager.voice.say(&Phrase::from_english(text), 0.8)?;
    // macroquad loads sound from a file's bytes, and its own resampling is rough.
    let wav = speech.sound().resampled(DEFAULT_RATE).to_wav(Bits::Sixteen)?;
    let sound = load_sound_from_bytes(&wav).await?;
    play_sound_once(&sound);
    Ok(Talk { speaker: villager.name, text, speech, start_seconds: get_time(), _sound: sound })
}

fn open_menu(villager: Villager) -> Result<Topics, coinop_overlay_menu::Error> {
    let rows = TOPICS.map(|(label, text)| Row::new(label, (villager, text)));
    let anchor = [villager.at.x - RADIUS, villager.at.y - RADIUS, 2.0 * RADIUS, 2.0 * RADIUS];
    let screen = [0.0, 0.0, screen_width(), screen_height()];
    let width = |text: &str, size: f32| measure_text(text, None, size as u16, 1.0).width;
    let mut menu = Menu::measured(villager.name, rows, anchor, screen, width)?;
    let mut style = menu.style().clone();
    style.title_size = 16.0;
    style.text_size = 24.0;
    style.header_height = 22.0;
    menu.set_style(style);
    Ok(menu)
}

/// Hands this frame's input to the menu, and gives what was chosen.
fn steer(menu: &mut Topics) -> Option<(Villager, &'static str)> {
    menu.advance(get_frame_time());
    if mouse_delta_position() != Vec2::ZERO {
        menu.hover(mouse_position());
    }
    match get_last_key_pressed() {
        Some(KeyCode::Up) => menu.up(),
        Some(KeyCode::Down) => menu.down(),
        Some(KeyCode::Escape) => menu.cancel(),
        Some(KeyCode::Enter) => return menu.confirm(),
        _ if is_mouse_button_pressed(MouseButton::Left) => return menu.click(mouse_position()),
        _ => {}
    }
    None
}

fn draw_villager(Villager { at, color, .. }: Villager, talk: Option<&Talk>) {
    let openness = talk.map_or(0.0, |talk| {
        draw_text(talk.text, 100.0, 480.0, 32.0, color);
        talk.speech.openness_at((get_time() - talk.start_seconds) as f32)
    });
    draw_poly(at.x, at.y, 48, RADIUS, 0.0, color);
    draw_circle(at.x - 18.0, at.y - 12.0, 5.0, BLACK);
    draw_circle(at.x + 18.0, at.y - 12.0, 5.0, BLACK);
    draw_ellipse(at.x, at.y + 20.0, 16.0, 2.0 + 14.0 * openness, 0.0, BLACK);
}

fn draw_menu(menu: &Topics) {
    let layout = menu.layout();
    let style = menu.style();
    let faded =
        |[r, g, b, a]: Rgba| Color::from_rgba(r, g, b, (f32::from(a) * layout.opacity) as u8);
    let fill =
        |area: Rect, rgba| draw_rectangle(area.x, area.y, area.width, area.height, faded(rgba));
    let write = |text: &str, area: Rect, size: f32, rgba| {
        draw_text(text, area.x, area.center().y + size / 4.0, size, faded(rgba));
    };
    fill(layout.panel, style.background[0]);
    fill(layout.header, style.header[0]);
    write(menu.title(), layout.title, style.title_size, style.title);
    for row in &layout.rows {
        if menu.highlighted() == Some(row.index) {
            fill(row.area, style.highlight);
        }
        write(&menu.rows()[row.index].label, row.label, style.text_size, style.label);
    }
}
