//! What the player asks of the rules, and how a step carries it.

use coinop::prelude::StepCommand;

use super::{Order, Tile, TowerKind};

const ORDERS: [(&str, Order); 5] = [
    ("cannon", Order::Build(TowerKind::Cannon)),
    ("archer", Order::Build(TowerKind::Archer)),
    ("frost", Order::Build(TowerKind::Frost)),
    ("upgrade", Order::Upgrade),
    ("sell", Order::Sell),
];

/// A choice in the menu on a tile, or one of the two buttons. What a click hits depends on the
/// language and the window, so the rules get this and not the click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Builds, upgrades or sells.
    Order(Tile, Order),
    /// Ends a lull.
    CallWave,
    /// Turns fast-forward on or off.
    ToggleFast,
}

impl Request {
    /// The request in a command of a step, if it is one.
    pub(super) fn of(command: &StepCommand) -> Option<Self> {
        let StepCommand::Entry(text) = command else { return None };
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["call"] => Some(Self::CallWave),
            ["fast"] => Some(Self::ToggleFast),
            [name, x, y] => {
                let (_, order) = ORDERS.into_iter().find(|(known, _)| *known == name)?;
                Some(Self::Order(Tile { x: x.parse().ok()?, y: y.parse().ok()? }, order))
            }
            _ => None,
        }
    }
}

impl From<Request> for StepCommand {
    fn from(request: Request) -> Self {
        Self::Entry(match request {
            Request::Order(Tile { x, y }, order) => {
                let known = ORDERS.into_iter().find(|(_, known)| *known == order);
                let (name, _) = known.expect("every order has a name");
                format!("{name} {x} {y}")
            }
            Request::CallWave => "call".into(),
            Request::ToggleFast => "fast".into(),
        })
    }
}
