//! The one line of advice that helps most just now.

use coinop::i18n_texts::Text;

use crate::rules::{BugKind, Order, Phase, TowerKind, WAVES, World};
use crate::ui::Ui;

pub(crate) fn hint(world: &World, ui: &Ui) -> Option<Text> {
    if world.is_over() {
        None
    } else if ui.menu.is_some() {
        about_order(world, ui)
    } else if world.towers.is_empty() {
        Some("hint-build".into())
    } else if let Phase::Lull(_) = world.phase {
        about_newcomer(world)
    } else {
        None
    }
}

fn about_order(world: &World, ui: &Ui) -> Option<Text> {
    Some(match ui.highlighted() {
        Some(Order::Build(TowerKind::Cannon)) => "hint-cannon".into(),
        Some(Order::Build(TowerKind::Archer)) => "hint-archer".into(),
        Some(Order::Build(TowerKind::Frost)) => "hint-frost".into(),
        Some(Order::Upgrade) => {
            let tower = world.tower(ui.cursor)?;
            let [old, new] = [tower.stats(), tower.upgrade()?].map(|stats| stats.damage as u32);
            Text::new("hint-upgrade").arg("old", old).arg("new", new)
        }
        Some(Order::Sell) => "hint-sell".into(),
        None => "hint-too-dear".into(),
    })
}

/// Tells of a kind of bug before the first wave that brings it.
fn about_newcomer(world: &World) -> Option<Text> {
    let known = || WAVES.iter().take(world.wave).flat_map(|wave| wave.1).map(|group| group.0);
    let mut coming = world.groups().iter().map(|group| group.0);
    Some(Text::new(match coming.find(|&kind| known().all(|seen| seen != kind))? {
        BugKind::Ant => "hint-ant",
        BugKind::Spider => "hint-spider",
        BugKind::Beetle => "hint-beetle",
        BugKind::Wasp => "hint-wasp",
        BugKind::Queen => "hint-queen",
    }))
}
