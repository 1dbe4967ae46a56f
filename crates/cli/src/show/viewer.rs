//! The window: the content on a checkerboard, over a line that says what shows.

use coinop::prelude::*;

use super::view::View;

const SCREEN: Rect = Rect::new(0.0, 0.0, 960.0, 600.0);
const STATUS_HEIGHT: f32 = 28.0;
/// Between the parts of the status line.
const GAP: &str = "     ";
const SQUARE_SIDE: f32 = 12.0;
const SQUARE_COLORS: [Color; 2] = [Color::rgb(92, 92, 98), Color::rgb(112, 112, 118)];
/// A map with smaller cells would have too many on the screen to draw in a frame.
const MIN_CELL_SIDE: f32 = 2.0;
const MIN_PICTURE_ZOOM: f32 = 1.0 / 16.0;

/// What is shown.
#[derive(Clone)]
pub(super) enum Content {
    Picture(Sprite),
    /// With the frame on which it is paused.
    Animation(Animation, Option<usize>),
    Map(Box<Map>),
}

impl Content {
    /// The rectangle that it covers, in its own pixels.
    fn bounds(&self) -> Rect {
        match self {
            Self::Picture(sprite) => Rect::at(Vec2::ZERO, sprite.size()),
            Self::Animation(art, _) => {
                // The frames of a packed sheet may differ in size.
                let sizes = (0..).map_while(|index| art.frame(index)).map(Sprite::size);
                let larger = |a: Vec2, b: Vec2| Vec2::new(a.x.max(b.x), a.y.max(b.y));
                Rect::at(Vec2::ZERO, sizes.fold(Vec2::ZERO, larger))
            }
            Self::Map(map) => map.bounds(),
        }
    }

    fn min_zoom(&self) -> f32 {
        match self {
            Self::Picture(_) | Self::Animation(..) => MIN_PICTURE_ZOOM,
            Self::Map(map) => {
                let cell = map.layout().cell_size();
                MIN_CELL_SIDE / cell.x.min(cell.y)
            }
        }
    }
}

pub(super) fn game(title: &str, content: Content) -> Game<Restart> {
    // As the title, it is there at once and does not pause when the window loses the focus.
    Game::new(title, |_| Restart)
        .title_scene(move |_| Viewer::new(content.clone()))
        .size(SCREEN.width as u32, (SCREEN.height + STATUS_HEIGHT) as u32)
        .render_mode(RenderMode::Sharp)
}

/// What New Game starts. It ends at once, which brings up a new viewer.
pub(super) struct Restart;

impl Scene<Context> for Restart {
    fn update(&mut self, _: &mut Context) -> Next {
        Next::Pop
    }

    fn render(&self, _: &mut Frame) {}
}

struct Viewer {
    content: Content,
    bounds: Rect,
    view: View,
    /// It is also the clock of a map's animated tiles.
    playback: Playback,
}

impl Viewer {
    fn new(content: Content) -> Self {
        let bounds = content.bounds();
        let view = View::fitting(bounds, SCREEN, content.min_zoom());
        Self { content, bounds, view, playback: Playback::default() }
    }

    fn draw_content(&self, canvas: &mut Canvas) {
        let is_smooth = canvas.pixels_per_unit() < 1.0;
        let sprite = match &self.content {
            Content::Picture(sprite) => Some(sprite),
            Content::Animation(art, held) => art.frame(shown_frame(art, *held, &self.playback)),
            Content::Map(map) => {
                let drawing = map.drawing(self.playback.seconds()).parallax(false);
                return drawing.smooth(is_smooth).draw(canvas);
            }
        };
        if let Some(sprite) = sprite {
            canvas.sprite(&sprite.clone().smooth(is_smooth), Vec2::ZERO);
        }
    }

    fn status(&self) -> String {
        let Rect { width, height, .. } = self.bounds;
        let mut parts = vec![format!("{width} × {height}")];
        parts.push(format!("{:.0} %", 100.0 * self.view.zoom()));
        match &self.content {
            Content::Picture(_) => {}
            Content::Animation(art, held) => {
                parts.push(format!("frame {}", shown_frame(art, *held, &self.playback)));
                parts.push(self.playback.clip().into());
            }
            Content::Map(map) => parts.push(map.name.clone()),
        }
        parts.join(GAP)
    }

    fn hint(&self) -> String {
        match self.content {
            Content::Animation(..) => ["Space: pause", "Page Up, Page Down: frame", "Tab: tag"],
            _ => ["Drag: move", "Wheel: zoom", "Home: fit"],
        }
        .join(GAP)
    }
}

impl Scene<Context> for Viewer {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.take(Button::Escape) {
            cx.command(Command::Exit);
        }
        self.view.update(&cx.input, cx.seconds);
        self.playback.update(cx.seconds);
        if let Content::Animation(art, held) = &mut self.content {
            choose_frame(art, held, &mut self.playback, &cx.input);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        let to_screen = self.view.transform();
        frame.canvas.clipped(SCREEN, |canvas| {
            if let Some(area) = to_screen.upright(self.bounds) {
                canvas.clipped(area, checkerboard);
            }
            canvas.transformed(to_screen, |canvas| self.draw_content(canvas));
        });

        let theme = frame.cx.theme();
        let bar = Rect::new(0.0, SCREEN.bottom(), SCREEN.width, STATUS_HEIGHT);
        let style = theme.style(14.0).tabular().anchor(Anchor::Middle).fit(0.48 * bar.width);
        frame.canvas.rect(bar, theme.panel);
        frame.canvas.text(self.status(), [12.0, bar.center().y], &style);
        let style = style.align(Align::Right).color(theme.shade(0.6));
        frame.canvas.text(self.hint(), [bar.right() - 12.0, bar.center().y], &style);
    }
}

fn shown_frame(art: &Animation, held: Option<usize>, playback: &Playback) -> usize {
    held.or(playback.frame(art)).unwrap_or(0)
}

fn choose_frame(art: &Animation, held: &mut Option<usize>, playback: &mut Playback, input: &Input) {
    let shown = shown_frame(art, *held, playback);
    let count = art.frame_count();
    if input.pressed(Button::PageDown) {
        *held = Some((shown + 1) % count);
    } else if input.pressed(Button::PageUp) {
        *held = Some((shown + count - 1) % count);
    } else if input.pressed(Button::Space) {
        *held = if held.is_some() { None } else { Some(shown) };
        playback.restart();
    } else if input.pressed(Button::Tab) {
        // The clip with no name has all frames, and comes before the tags.
        let names = std::iter::once("").chain(art.clip_names());
        let next = names.skip_while(|name| *name != playback.clip()).nth(1);
        playback.play(next.unwrap_or(""), 0.0);
        *held = None;
    }
}

fn checkerboard(canvas: &mut Canvas) {
    canvas.rect(SCREEN, SQUARE_COLORS[0]);
    for row in 0..(SCREEN.height / SQUARE_SIDE) as u32 {
        for column in (row % 2..(SCREEN.width / SQUARE_SIDE) as u32).step_by(2) {
            let corner = Vec2::new(column as f32, row as f32) * SQUARE_SIDE;
            canvas.rect(Rect::at(corner, [SQUARE_SIDE; 2]), SQUARE_COLORS[1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use coinop::tilemap::{Layout, Orientation};

    use super::*;

    fn open(content: Content) -> Headless<Restart> {
        Headless::new(game("file", content))
    }

    fn status(window: &mut Headless<Restart>) -> Vec<String> {
        window.texts()[0].split(GAP).map(String::from).collect()
    }

    fn plain(color: Color) -> Sprite {
        Sprite::from_fn(32, 16, |_, _| color).unwrap()
    }

    #[test]
    fn a_picture_fits_by_a_whole_number_and_zooms() {
        let mut window = open(Content::Picture(plain(Color::RED)));
        assert_eq!(status(&mut window), ["32 × 16", "3000 %"]);
        assert_eq!(window.screenshot().pixel(480, 300), Some(Color::RED));
        window.type_text("--");
        assert_eq!(status(&mut window)[1], "1500 %");
        window.press(Button::Home);
        assert_eq!(status(&mut window)[1], "3000 %");
    }

    #[test]
    fn an_animation_is_paused_stepped_and_played_by_its_tags() {
        let frames = [Color::RED, Color::GREEN, Color::BLUE].map(|color| (plain(color), 1.0));
        let art = Animation::from_frames(frames).unwrap().with_clip("run", Clip::new(1..=2));
        let mut window = open(Content::Animation(art.unwrap(), Some(2)));
        window.step(90);
        assert_eq!(window.screenshot().pixel(480, 300), Some(Color::BLUE));
        window.press(Button::PageDown);
        assert_eq!(status(&mut window)[2], "frame 0");
        window.press(Button::Tab);
        assert_eq!(status(&mut window)[2..], ["frame 1", "run"]);
        window.step(90);
        assert_eq!(status(&mut window)[2], "frame 2");
    }

    #[test]
    fn a_huge_map_is_not_shown_whole() {
        let map = Map::new(Layout::new(Orientation::Orthogonal, [4096, 4096], [20, 20]));
        let mut window = open(Content::Map(Box::new(map)));
        window.type_text("-");
        assert_eq!(status(&mut window)[..2], ["81920 × 81920", "10 %"]);
    }
}
