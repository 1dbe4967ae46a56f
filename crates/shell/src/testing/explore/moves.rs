//! What the bot can do.

use crate::game::Phase;
use crate::host::Shell;
use crate::panics;
use crate::screens::BarChoice;
use coinop_canvas::Vec2;
use coinop_input::{Button, Event, PadId, Stick};
use coinop_math::Random;
use coinop_ui::MenuItem;
use std::fmt;

/// A phone both ways, the smallest desktop window, and a wide one.
const WINDOW_SIZES: [[u32; 2]; 4] = [[360, 640], [640, 360], Shell::MIN_SIZE, [1000, 420]];

/// One act, and the steps until the next.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Move {
    pub act: Act,
    pub steps: u32,
}

/// Points are in the game's units.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Act {
    Wait,
    Tap(Button),
    Hold(Button),
    Release(Button),
    Point(Vec2),
    Click(Vec2),
    /// A widget of the page or an entry of the menu bar, by its id.
    Choose(String),
    TapOnPad(usize, Button),
    Resize([u32; 2]),
    Send(Event),
    /// The game's autopilot plays, which gets far further than chance does.
    Autopilot,
}

impl Move {
    /// `patience` is the chance that it lasts more than one step.
    pub(super) fn at_random(shell: &Shell, patience: f32, random: &mut Random) -> Self {
        let act = match shell.menus.page() {
            _ if random.chance(0.08) => rare_act(shell, random),
            Some(page) if random.chance(0.8) => {
                let ids = Vec::from_iter(page.ids());
                random.pick(&ids).map_or(Act::Wait, |id| Act::Choose((*id).into()))
            }
            _ => game_act(shell, random),
        };
        let steps = if act == Act::Autopilot {
            random.range(30..600)
        } else if random.chance(patience) {
            let longest = if random.chance(0.2) { 120 } else { 12 };
            random.range(2..longest)
        } else {
            1
        };
        Self { act, steps }
    }

    /// A tap of the game's action with this index, if it has one and is being played.
    pub(super) fn tap_action(shell: &Shell, index: usize) -> Option<Self> {
        let bindings = shell.session.cx.input.bindings();
        let button = *bindings.buttons(bindings.actions().nth(index)?).first()?;
        (!shell.menus.is_open()).then_some(Self { act: Act::Tap(button), steps: 1 })
    }

    pub(super) fn play(&self, shell: &mut Shell) {
        self.act.start(shell);
        for _ in 0..self.steps {
            if self.act == Act::Autopilot {
                follow_autopilot(shell);
            }
            for _ in 0..shell.session.ticks_per_step {
                shell.tick();
                shell.is_running = true;
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.act {
            Act::Wait => return write!(f, "wait {}", self.steps),
            Act::Autopilot => return write!(f, "autopilot {}", self.steps),
            Act::Tap(button) => write!(f, "tap {button}"),
            Act::Hold(button) => write!(f, "hold {button}"),
            Act::Release(button) => write!(f, "release {button}"),
            Act::Point(at) => write!(f, "point at {} {}", at.x, at.y),
            Act::Click(at) => write!(f, "click at {} {}", at.x, at.y),
            Act::Choose(id) => write!(f, "choose {id}"),
            Act::TapOnPad(pad, button) => write!(f, "tap {button} on pad {pad}"),
            Act::Resize([width, height]) => write!(f, "resize to {width} {height}"),
            Act::Send(event) => write!(f, "{event:?}"),
        }?;
        if self.steps > 1 { write!(f, " and wait {}", self.steps - 1) } else { Ok(()) }
    }
}

impl Act {
    fn start(&self, shell: &mut Shell) {
        match *self {
            Self::Wait | Self::Autopilot => {}
            Self::Tap(button) => tap(button, shell),
            Self::Hold(button) => shell.handle(Event::Press(button)),
            Self::Release(button) => shell.handle(Event::Release(button)),
            Self::Point(at) => shell.handle(Event::Pointer(shell.window_point(at).into())),
            Self::Click(at) => click(shell.window_point(at), shell),
            Self::Choose(ref id) => choose(id, shell),
            Self::TapOnPad(pad, button) => {
                shell.handle_pad(PadId(pad), Event::Press(button));
                shell.handle_pad(PadId(pad), Event::Release(button));
            }
            Self::Resize(size) => shell.resize(size, 1.0),
            Self::Send(event) => shell.handle(event),
        }
    }
}

/// Uses one of the game's controls, or the pointer.
fn game_act(shell: &Shell, random: &mut Random) -> Act {
    let session = &shell.session;
    let seat = random.range(0..session.cx.step.player_count());
    let bindings = match session.seats.all().get(seat) {
        Some(seat) if seat.controller.is_some() => &seat.bindings,
        _ => session.cx.input.bindings(),
    };
    let actions = Vec::from_iter(bindings.actions());
    let buttons = random.pick(&actions).map_or(&[][..], |action| bindings.buttons(*action));
    let button = buttons.first().copied().unwrap_or(Button::Space);
    let held = Vec::from_iter(Button::ALL.iter().filter(|it| shell.menus.input.held(**it)));
    let bounds = session.cx.bounds().inset(-8.0);
    let x = random.range(bounds.x..bounds.right());
    let y = random.range(bounds.y..bounds.bottom());
    let at = Vec2::new(x, y).round();
    let can_fly = session.game.autopilot.is_some() && session.stage.phase == Phase::Playing;
    match random.range(0..20) {
        0..10 => Act::Tap(button),
        10..12 => Act::Hold(button),
        12..15 => random.pick(&held).map_or(Act::Tap(button), |held| Act::Release(**held)),
        15 => Act::Point(at),
        16..18 => Act::Click(at),
        18 if can_fly && !shell.menus.is_open() => Act::Autopilot,
        _ => Act::Wait,
    }
}

fn rare_act(shell: &Shell, random: &mut Random) -> Act {
    let mut entries = Vec::new();
    list_entries(&shell.menus.bar.menus, &mut entries);
    let any_button = Button::ALL[random.range(0..Button::ALL.len())];
    let lean = [(); 2].map(|()| random.range(-4..=4) as f32 / 4.0);
    match random.range(0..12) {
        0..3 => random.pick(&entries).map_or(Act::Wait, |id| Act::Choose((*id).into())),
        3..5 => Act::Tap(any_button),
        5 => Act::Tap(Button::Escape),
        6 => Act::TapOnPad(random.range(0..4), Button::PadSouth),
        7 => Act::Send(Event::Stick(Stick::Left, lean)),
        8 => Act::Send(Event::Wheel(lean[0] * 4.0)),
        9 => Act::Send(Event::Typed(char::from(random.range(32..=255_u8)))),
        10 => Act::Send(if random.chance(0.5) { Event::FocusLost } else { Event::PadLost }),
        _ => Act::Resize(WINDOW_SIZES[random.range(0..WINDOW_SIZES.len())]),
    }
}

fn list_entries(items: &[MenuItem<BarChoice>], ids: &mut Vec<&'static str>) {
    for item in items {
        if item.enabled && item.value.is_some() {
            ids.push(item.id);
        }
        list_entries(&item.children, ids);
    }
}

fn tap(button: Button, shell: &mut Shell) {
    shell.handle(Event::Press(button));
    shell.handle(Event::Release(button));
}

fn click(pixel: Vec2, shell: &mut Shell) {
    shell.handle(Event::Pointer(pixel.into()));
    tap(Button::MouseLeft, shell);
}

/// An id that does not show, as after shrinking, does nothing.
fn choose(id: &str, shell: &mut Shell) {
    if let Some(item) = shell.menus.bar.item(id) {
        if let (true, Some(choice)) = (item.enabled, &item.value) {
            shell.session.tasks.push(choice.task.clone());
        }
    } else if let Some(rect) = shell.reveal(id) {
        // Past the middle, where a row has its control.
        click(rect.center() + Vec2::new(rect.width / 4.0, 0.0), shell);
    }
}

/// Presses the buttons of the actions that the autopilot wants, since only those reach a replay.
fn follow_autopilot(shell: &mut Shell) {
    let session = &shell.session;
    let (Some(pilot), Some(scene)) = (&session.game.autopilot, session.stage.main_scene()) else {
        return;
    };
    let mut wanted = coinop_input::Input::new(session.cx.input.bindings().clone());
    // An autopilot need only cope with the states of its own demo.
    if shell.menus.is_open() || panics::catch_quietly(|| pilot(scene, &mut wanted)).is_err() {
        return;
    }
    wanted.step();
    if wanted.pointer_moved() {
        shell.handle(Event::Pointer(shell.window_point(wanted.pointer().into()).into()));
    }
    for action in wanted.bindings().actions() {
        let Some(&button) = wanted.bindings().buttons(action).first() else { continue };
        if wanted.held(action) != shell.menus.input.held(button) || wanted.released(action) {
            shell.handle(if wanted.held(action) {
                Event::Press(button)
            } else {
                Event::Release(button)
            });
        }
        if wanted.released(action) {
            shell.handle(Event::Release(button));
        }
    }
}
