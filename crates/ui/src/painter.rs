use crate::mirror::Mirror;
use crate::{Look, NineSlice};
use coinop_canvas::{Align, Anchor, Canvas, Color, Rect, Sprite, TextStyle, Vec2};
use coinop_i18n_texts::Text;

/// A label that cannot wrap shrinks to this share of its size before it is cut short.
const MIN_TEXT_SCALE: f32 = 0.8;
/// Thai is the first script in Unicode that puts no spaces between its words.
const FIRST_WITHOUT_SPACES: char = '\u{e00}';

/// Draws pages, the menu bar and notices, and notes each label that was too long.
///
/// ```
/// use coinop_canvas::{Canvas, Vec2};
/// use coinop_i18n_texts::{Text, TextFile, Texts};
/// use coinop_ui::{Look, MenuBar, MenuItem, Painter, Theme};
///
/// let source = format!("game = Game\nnew = {}", "New".repeat(20));
/// let texts = Texts::new(&[TextFile::new("en.ftl", source)]);
/// let bar = MenuBar::new(vec![MenuItem::menu("game", vec![MenuItem::new("new", ())])]);
///
/// let theme = Theme::default();
/// let mut canvas = Canvas::new(640, 480);
/// let mut painter = Painter::new(&mut canvas, Look::new(&theme, &texts));
/// painter.every_menu(&bar, Vec2::new(640.0, 480.0));
/// assert_eq!(painter.overflows(), [Text::new("new")]);
/// ```
pub struct Painter<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) look: Look<'a>,
    /// The methods below apply it.
    pub(crate) mirror: Mirror,
    overflows: Vec<Text>,
}

impl<'a> Painter<'a> {
    /// A painter that draws into `canvas`, in the canvas's present units.
    pub fn new(canvas: &'a mut Canvas, look: Look<'a>) -> Self {
        Self { canvas, look, mirror: Mirror::default(), overflows: Vec::new() }
    }

    /// The labels that this painter had to shrink, cut short or break inside a word, once for each
    /// time.
    pub fn overflows(&self) -> &[Text] {
        &self.overflows
    }

    pub(crate) fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Painter)) {
        self.canvas.clipped(self.mirror.rect(clip), |canvas| {
            let mut painter = Painter { mirror: self.mirror, ..Painter::new(canvas, self.look) };
            draw(&mut painter);
            self.overflows.append(&mut painter.overflows);
        });
    }

    /// Draws a text at half the height of `rect`, in as many lines as that has room for, and
    /// returns the size that it took.
    pub(crate) fn label(
        &mut self,
        text: &Text,
        rect: Rect,
        align: Align,
        style: TextStyle,
    ) -> Vec2 {
        let string = self.look.label(text);
        let at = Vec2::new(x_of(align, rect), rect.center().y);
        let style = style.anchor(Anchor::Middle);
        if style.measure(&string).x <= rect.width {
            return self.text(&string, at, align, style);
        }
        let wrapped = style.clone().wrap(rect.width);
        let can_wrap = !self.look.is_fixed && wrapped.measure(&string).y <= rect.height;
        if !can_wrap || breaks_word(&string, &style, rect.width) {
            self.overflows.push(text.clone());
        }
        if can_wrap {
            return self.text(&string, at, align, wrapped);
        }
        let shown = style.elide(&string, rect.width / MIN_TEXT_SCALE);
        self.text(&shown, at, align, style.fit(rect.width))
    }

    pub(crate) fn text(&mut self, text: &str, at: Vec2, align: Align, style: TextStyle) -> Vec2 {
        self.canvas.text(text, self.mirror.point(at), &style.align(self.mirror.align(align))).size()
    }

    /// A skin's art has no round corners, so the shapes among it get none.
    pub(crate) fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        let rect = self.mirror.rect(rect);
        if radius > 0.0 && self.look.theme.skin.is_none() {
            self.canvas.round_rect(rect, radius, color);
        } else {
            self.canvas.rect(rect, color);
        }
    }

    /// Draws a line along the inside of `rect`.
    pub(crate) fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        let radius = if self.look.theme.skin.is_some() { 0.0 } else { radius };
        let middle = self.mirror.rect(rect).inset(width / 2.0);
        self.canvas.stroke_round_rect(middle, radius, width, color);
    }

    pub(crate) fn nine_slice(&mut self, slice: &NineSlice, rect: Rect) {
        let scale = self.look.theme.pixel_scale.unwrap_or(1).max(1) as f32;
        let rect = self.mirror.rect(rect);
        let sprite = slice.sprite.clone().smooth(false);
        self.canvas.scaled(rect.top_left(), scale, |canvas| {
            let in_pixels = Rect::at(rect.top_left(), rect.size() / scale);
            canvas.nine_slice(&sprite, in_pixels, slice.borders);
        });
    }

    /// Draws a picture as large as it fits into `frame`.
    pub(crate) fn picture(&mut self, picture: &Sprite, frame: Rect) {
        self.canvas.sprite_in(picture, fitted(picture, self.mirror.rect(frame)));
    }

    pub(crate) fn panel(&mut self, rect: Rect, radius: f32) {
        let theme = self.look.theme;
        let shadow = self.mirror.rect(rect).translated([0.0, 5.0]);
        self.canvas.shadow(shadow, radius, 14.0, Color::BLACK.alpha(0.5));
        self.fill(rect, radius, theme.panel);
        self.outline(rect, radius, 1.0, theme.faint(0.16));
    }

    /// An arrowhead that points in `direction`, which is one unit long.
    pub(crate) fn chevron(&mut self, center: Vec2, direction: Vec2, color: Color) {
        let across = Vec2::new(direction.y, direction.x);
        let corners = [(-2.0, -4.0), (2.0, 0.0), (-2.0, 4.0)];
        let points = corners.map(|(x, y)| self.mirror.point(center + direction * x + across * y));
        self.canvas.polyline(points, 1.8, color);
    }
}

impl Look<'_> {
    /// A text with no line breaks of its own.
    pub(crate) fn label(self, text: &Text) -> String {
        self.texts.get(text).replace(char::is_control, " ")
    }
}

pub(crate) fn x_of(align: Align, rect: Rect) -> f32 {
    match align {
        Align::Center => rect.center().x,
        Align::Right => rect.right(),
        _ => rect.x,
    }
}

/// The largest rectangle with the picture's proportions that fits in `frame`.
pub(crate) fn fitted(picture: &Sprite, frame: Rect) -> Rect {
    let scale = (frame.width / picture.size().x).min(frame.height / picture.size().y);
    Rect::centered(frame.center(), picture.size() * scale)
}

fn breaks_word(text: &str, style: &TextStyle, width: f32) -> bool {
    let is_gap = |letter| matches!(letter, ' ' | '-' | '\u{ad}' | FIRST_WITHOUT_SPACES..);
    text.split(is_gap).any(|word| style.measure(word).x > width)
}
