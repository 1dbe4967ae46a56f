//! The player's side of the game: the cursor, the menu on a tile, and the two buttons.

use coinop::i18n_texts::Texts;
use coinop::overlay_menu::{Menu, Row, Style};
use coinop::prelude::*;
use serde::{Deserialize, Serialize};

use crate::picture::{CALL_BUTTON, FAST_BUTTON, FIELD, Symbol, square, tile_at};
use crate::rules::{COLUMNS, Ground, Order, ROWS, Request, Tile, Tower, TowerKind, World};
use crate::sound::Soundtrack;

/// Calls the next wave.
pub const CALL: Action = Action::new("call");
/// Turns fast-forward on and off.
pub const FAST: Action = Action::new("fast");

/// The actions that move the cursor, and where to.
pub(crate) const MOVES: [(Action, [i32; 2]); 4] = [
    (Action::LEFT, [-1, 0]),
    (Action::RIGHT, [1, 0]),
    (Action::UP, [0, -1]),
    (Action::DOWN, [0, 1]),
];

/// The mouse is no part of these: it acts on what it points at.
pub(crate) fn controls() -> Bindings {
    let bindings = Bindings::standard()
        .bind(Action::FIRE, [Button::Enter, Button::Space, Button::PadSouth])
        .bind(CALL, [Button::N, Button::PadNorth])
        .bind(FAST, [Button::F, Button::PadWest]);
    MOVES.into_iter().fold(bindings, |bindings, (action, _)| bindings.repeat(action, 14, 4))
}

/// A tile is too small for a finger on a phone, so the cross moves the cursor. The buttons are in
/// the room beside the picture, or under it.
pub(crate) fn touch_controls() -> TouchControls {
    TouchControls::new()
        .cross([80.0, -135.0])
        .button(Action::FIRE, [-48.0, -80.0])
        .button(CALL, [-48.0, -156.0])
        .button(FAST, [-48.0, -232.0])
}

/// What the player does on the map in a step.
enum Choice {
    Order(Order),
    /// They chose a tile on which nothing can be done.
    Impossible,
}

/// What a save holds of the player's side.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedUi {
    cursor: Tile,
    /// The highlighted row, if the menu is open.
    menu_row: Option<usize>,
    pub fast: bool,
}

impl SavedUi {
    /// The cursor starts on the grass that is nearest to the middle.
    pub(crate) fn new(world: &World) -> Self {
        let free = Tile::all().filter(|&tile| world.map.ground(tile) == Some(Ground::Grass));
        let cursor =
            free.min_by_key(|tile| (tile.x - COLUMNS / 2).pow(2) + (tile.y - ROWS / 2).pow(2));
        Self { cursor: cursor.unwrap_or(Tile { x: 0, y: 0 }), menu_row: None, fast: false }
    }
}

pub(crate) struct Ui {
    pub cursor: Tile,
    /// Glides after the cursor.
    pub drawn_cursor: Vec2,
    pub pointer: Vec2,
    /// It is about the tile at the cursor.
    pub menu: Option<Menu<Order, Symbol>>,
}

impl Ui {
    pub(crate) fn resume(saved: SavedUi, world: &World, texts: &Texts) -> Self {
        let SavedUi { cursor, menu_row, .. } = saved;
        let menu = menu_row.and_then(|row| {
            let mut menu = open_menu(world, cursor, texts)?;
            menu.highlight(row);
            Some(menu)
        });
        Self { cursor, drawn_cursor: square(cursor).center(), pointer: Vec2::ZERO, menu }
    }

    pub(crate) fn saved(&self, fast: bool) -> SavedUi {
        let menu_row = self.menu.as_ref().map(|menu| menu.highlighted().unwrap_or(0));
        SavedUi { cursor: self.cursor, menu_row, fast }
    }

    pub(crate) fn highlighted(&self) -> Option<Order> {
        let menu = self.menu.as_ref()?;
        Some(menu.rows()[menu.highlighted()?].value)
    }

    /// Lets the player work the cursor, the menu and the buttons, and gives what they ask for.
    pub(crate) fn update(
        &mut self,
        world: &World,
        soundtrack: &mut Soundtrack,
        cx: &mut Context,
    ) -> Vec<Request> {
        self.pointer = cx.input.pointer().into();
        let choice = if self.menu.is_some() {
            self.update_menu(world, cx)
        } else {
            self.move_cursor(world, cx)
        };
        self.drawn_cursor = self.drawn_cursor.lerp(square(self.cursor).center(), 0.5);

        // A phone has on-screen buttons in the place of those in the bar.
        let is_click = cx.input.pressed(Button::MouseLeft) && cx.phone_scale().is_none();
        let clicked = |button: Rect| is_click && button.contains(self.pointer);
        let calls = cx.input.pressed(CALL) || clicked(CALL_BUTTON);
        let mut requests = Vec::new();
        match choice {
            Some(Choice::Order(order)) => requests.push(Request::Order(self.cursor, order)),
            Some(Choice::Impossible) => soundtrack.refuse(&cx.audio),
            None if calls => requests.push(Request::CallWave),
            None => {}
        }
        if cx.input.pressed(FAST) || clicked(FAST_BUTTON) {
            requests.push(Request::ToggleFast);
        }
        requests
    }

    fn update_menu(&mut self, world: &World, cx: &mut Context) -> Option<Choice> {
        // Gold, an undo or another language may have changed what it should say.
        let (title, rows) = menu_content(world, self.cursor, &cx.texts);
        let menu = self.menu.as_mut()?;
        menu.set_style(menu_style(cx.phone_scale()));
        menu.set_title(title);
        menu.set_rows(rows).ok()?;
        let title = spoken_title(world, self.cursor);
        let order = cx.run_menu_spoken_as(&mut self.menu, &title, |row| label(row.value))?;
        Some(Choice::Order(order))
    }

    fn move_cursor(&mut self, world: &World, cx: &mut Context) -> Option<Choice> {
        let input = &cx.input;
        let clicked = input.pressed(Button::MouseLeft);
        let pointed = if clicked || input.pointer_moved() { tile_at(self.pointer) } else { None };
        self.cursor = pointed.unwrap_or(self.cursor);
        for (action, step) in MOVES {
            if input.repeated(action) && self.cursor.moved(step).exists() {
                self.cursor = self.cursor.moved(step);
            }
        }
        let chooses = if clicked { pointed.is_some() } else { input.pressed(Action::FIRE) };
        if !chooses {
            return None;
        }
        self.menu = open_menu(world, self.cursor, &cx.texts);
        if self.menu.is_none() { Some(Choice::Impossible) } else { None }
    }
}

/// On a phone, its text keeps its size and a row is 44 points high.
fn menu_style(phone_scale: Option<f32>) -> Style {
    let mut style = Style::default();
    if let Some(scale) = phone_scale {
        style.row_height = 44.0;
        let Style { header_height, row_height, padding, icon_size, title_size, text_size, .. } =
            &mut style;
        for length in [header_height, row_height, padding, icon_size, title_size, text_size] {
            *length *= scale;
        }
    }
    style
}

fn open_menu(world: &World, tile: Tile, texts: &Texts) -> Option<Menu<Order, Symbol>> {
    let (title, rows) = menu_content(world, tile, texts);
    Menu::new(title, rows, square(tile), FIELD.inset(4.0)).ok()
}

fn label(order: Order) -> Text {
    Text::new(match order {
        Order::Build(TowerKind::Cannon) => "build-cannon",
        Order::Build(TowerKind::Archer) => "build-archer",
        Order::Build(TowerKind::Frost) => "build-frost",
        Order::Upgrade => "tower-upgrade",
        Order::Sell => "tower-sell",
    })
}

/// In parts, so that a tower's name is spoken from its own message.
fn spoken_title(world: &World, tile: Tile) -> Vec<Text> {
    let Some(tower) = world.tower(tile) else { return vec![Text::new("build")] };
    vec![label(Order::Build(tower.kind)), Text::new("tower-level").arg("level", tower.level + 1)]
}

/// The title and rows of the menu on a tile. Where nothing can be done, it has no rows.
fn menu_content(world: &World, tile: Tile, texts: &Texts) -> (String, Vec<Row<Order, Symbol>>) {
    let row = |order| Row::new(texts.get(label(order)), order);
    let purchase = |order: Order, result: Tower| {
        let row = row(order).note(texts.get(world.price(tile, order)?));
        Some(row.icon(Symbol::Tower(result)).enabled(world.allows(tile, order)))
    };
    let Some(tower) = world.tower(tile) else {
        let build = |kind| purchase(Order::Build(kind), Tower::new(kind, tile));
        return (texts.get("build"), TowerKind::ALL.into_iter().filter_map(build).collect());
    };

    let plain = |level| Tower { level, ..Tower::new(tower.kind, tile) };
    let upgrade = purchase(Order::Upgrade, plain(tower.level + 1));
    // The row stays, so that the key 1 never sells.
    let upgrade = upgrade.unwrap_or_else(|| {
        let row = Row::new(texts.get("tower-complete"), Order::Upgrade);
        row.icon(Symbol::Tower(plain(tower.level))).enabled(false)
    });
    let refund = texts.get(Text::new("tower-refund").arg("gold", tower.refund()));
    let sell = row(Order::Sell).note(refund).icon(Symbol::Coin);
    let title = Text::new("tower").arg("tower", label(Order::Build(tower.kind)));
    (texts.get(title.arg("level", tower.level + 1)), vec![upgrade, sell])
}
