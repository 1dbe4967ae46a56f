use super::Design;
use crate::context::Context;
use coinop_input::Button;
use serde::{Deserialize, Serialize};

/// One part of the stored data that a game can read. It holds no name, date or path, since a
/// replay passes it on to other people.
// Replays store a variant by its position here, so a new one goes at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stored {
    Language(String),
    /// The game's own options, each as a number on its scale.
    Options(Vec<(String, i32)>),
    Controls(Vec<(String, Vec<Button>)>),
    /// The values in each table, best first.
    Scores(Vec<(String, Vec<i64>)>),
    /// Not stored, but it too comes from outside the steps.
    PhoneScale(Option<f32>),
}

impl Stored {
    /// Every part, as it is now.
    pub(crate) fn all(design: &Design, cx: &Context) -> [Self; 5] {
        let bindings = cx.input.bindings();
        let options = design.settings.iter().map(|it| (it.key.into(), cx.options.number(it)));
        let controls = bindings.actions().map(|it| (it.name().into(), bindings.buttons(it).into()));
        let scores = design.tables.iter().map(|(table, _)| {
            let values = cx.scores.top(table.name()).iter().map(|entry| entry.value).collect();
            (table.name().into(), values)
        });
        [
            Self::Language(cx.texts.language().into()),
            Self::Options(options.collect()),
            Self::Controls(controls.collect()),
            Self::Scores(scores.collect()),
            Self::PhoneScale(cx.phone_scale),
        ]
    }

    /// Makes the game read this. What this version of the game does not know is passed over.
    pub(super) fn restore(self, design: &Design, cx: &mut Context) {
        match self {
            Self::Language(tag) => _ = cx.texts.set_language(&tag),
            Self::PhoneScale(scale) => {
                cx.phone_scale = scale.filter(|it| it.is_finite() && *it > 1.0);
            }
            Self::Options(numbers) => {
                for (key, number) in numbers {
                    if let Some(setting) = design.settings.iter().find(|it| it.key == key)
                        && setting.scale.contains(number)
                    {
                        cx.options.set_number(setting, number);
                    }
                }
            }
            Self::Controls(controls) => {
                let mut bindings = design.controls.clone();
                for (name, buttons) in controls {
                    if let Some(action) = design.controls.actions().find(|it| it.name() == name) {
                        bindings.set_buttons(action, buttons);
                    }
                }
                cx.input.set_bindings(bindings);
            }
            Self::Scores(tables) => {
                let nobody = cx.texts.get("name-nobody");
                for (name, values) in tables {
                    if let Some(table) = cx.scores.index(Some(&name)) {
                        cx.scores.replace(table, values, nobody.clone());
                    }
                }
            }
        }
    }
}
