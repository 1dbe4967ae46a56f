use crate::Look;
use coinop_canvas::{Align, Anchor, Canvas, Color, Rect, TextStyle, Vec2};
use coinop_i18n_texts::Text;

/// A label that is too long shrinks to this share of its size before it is cut short.
const MIN_TEXT_SCALE: f32 = 0.8;

/// Draws pages, the menu bar and notices, and notes each label that was too long.
///
/// ```
/// use coinop_canvas::Canvas;
/// use coinop_i18n_texts::{Text, TextFile, Texts};
/// use coinop_ui::{Look, MenuBar, MenuItem, Painter, Theme};
///
/// let source = format!("game = Game\nnew = {}", "A very long label. ".repeat(5));
/// let texts = Texts::new(&[TextFile::new("en.ftl", source)]);
/// let bar = MenuBar::new(vec![MenuItem::menu("game", vec![MenuItem::new("new", ())])]);
///
/// let theme = Theme::default();
/// let mut canvas = Canvas::new(640, 480);
/// let mut painter = Painter::new(&mut canvas, Look { theme: &theme, texts: &texts });
/// painter.every_menu(&bar, 640.0);
/// assert_eq!(painter.overflows(), [Text::new("new")]);
/// ```
pub struct Painter<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) look: Look<'a>,
    overflows: Vec<Text>,
}

impl<'a> Painter<'a> {
    /// A painter that draws into `canvas`, in the canvas's present units.
    pub fn new(canvas: &'a mut Canvas, look: Look<'a>) -> Self {
        Self { canvas, look, overflows: Vec::new() }
    }

    /// The labels that this painter had to shrink or cut short, once for each time.
    pub fn overflows(&self) -> &[Text] {
        &self.overflows
    }

    pub(crate) fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Painter)) {
        self.canvas.clipped(clip, |canvas| {
            let mut painter = Painter::new(canvas, self.look);
            draw(&mut painter);
            self.overflows.append(&mut painter.overflows);
        });
    }

    /// Draws one line of text at half the height of `rect`, and returns the box that it took.
    pub(crate) fn label(
        &mut self,
        text: &Text,
        rect: Rect,
        align: Align,
        style: TextStyle,
    ) -> Rect {
        let string = self.look.texts.get(text).replace(char::is_control, " ");
        if style.measure(&string).x > rect.width {
            self.overflows.push(text.clone());
        }
        let x = match align {
            Align::Center => rect.center().x,
            Align::Right => rect.right(),
            _ => rect.x,
        };
        let shown = style.elide(&string, rect.width / MIN_TEXT_SCALE);
        let style = style.align(align).anchor(Anchor::Middle).fit(rect.width);
        self.canvas.text(shown, [x, rect.center().y], &style)
    }

    pub(crate) fn panel(&mut self, rect: Rect, radius: f32) {
        let theme = self.look.theme;
        self.canvas.shadow(rect.translated([0.0, 5.0]), radius, 14.0, Color::BLACK.alpha(0.5));
        self.canvas.round_rect(rect, radius, theme.panel);
        self.canvas.stroke_round_rect(rect.inset(0.5), radius, 1.0, theme.shade(0.16));
    }

    /// An arrowhead that points left for a `direction` of -1, and right for 1.
    pub(crate) fn chevron(&mut self, center: Vec2, direction: f32, color: Color) {
        let corners = [(-2.0, -4.0), (2.0, 0.0), (-2.0, 4.0)];
        let points = corners.map(|(x, y)| center + Vec2::new(x * direction, y));
        self.canvas.polyline(points, 1.8, color);
    }
}
