use super::Context;
use coinop_i18n_texts::Text;
use coinop_input::{Action, Button, Control, Device};

impl Context {
    pub(crate) fn action_name(&self, action: Action) -> Text {
        self.text_or(format!("action-{}", action.name()), action.name())
    }

    /// What the player calls a button: for a key, the label of their layout. For an action it is
    /// its first button on the device that they used last, for hints such as "Press Space". On a
    /// touch screen it is "Tap", or the label of the on-screen button.
    #[track_caller]
    pub fn button_name(&self, control: impl Into<Control>) -> Text {
        let control = control.into();
        self.input.check(control);
        let button = match control {
            Control::Button(button) => Some(button),
            Control::Action(action) => {
                let buttons = self.input.bindings().buttons(action);
                if self.is_touched && !buttons.contains(&Button::MouseLeft) {
                    return self.action_label(action);
                } else if self.is_touched {
                    return "button-tap".into();
                }
                let at_hand = buttons.iter().find(|button| button.device() == self.input.device());
                at_hand.or(buttons.first()).copied()
            }
        };
        button.map_or(Text::literal("–"), |button| self.name_of(button))
    }

    /// What one of several players, counted from 0, presses for an action.
    #[track_caller]
    pub fn player_button_name(&self, player: usize, action: Action) -> Text {
        let button = self.player_bindings.get(player).and_then(|it| it.buttons(action).first());
        match button {
            Some(button) if self.step.player_count() > 1 => self.name_of(*button),
            _ => self.button_name(action),
        }
    }

    pub(crate) fn action_label(&self, action: Action) -> Text {
        self.text_or(format!("action-{}", action.name()), action.name())
    }

    fn name_of(&self, button: Button) -> Text {
        let name = button.name();
        let own_id = format!("button-{button}");
        let group = ["numpad", "left-stick", "right-stick"]
            .into_iter()
            .find_map(|group| Some((group, name.strip_prefix(group)?.strip_prefix('-')?)));
        match group {
            _ if self.texts.has(&own_id) => Text::new(own_id),
            Some((group, rest)) => Text::new(format!("button-{group}")).arg("key", sign(rest)),
            None if button.device() == Device::Pad => {
                Text::new("button-pad").arg("key", sign(name.trim_start_matches("pad-")))
            }
            None => {
                let label = self.key_labels.get(&button).cloned().unwrap_or_else(|| sign(name));
                // Capital ß would be SS.
                Text::literal(if label == "ß" { label } else { label.to_uppercase() })
            }
        }
    }
}

/// "Player 1" for player 0.
pub(crate) fn player_name(player: usize) -> Text {
    Text::new("player-name").arg("number", player + 1)
}

/// What is printed on a US keyboard or an Xbox pad.
fn sign(name: &str) -> String {
    #[rustfmt::skip]
    const SIGNS: &[(&str, &str)] = &[
        ("left", "←"), ("right", "→"), ("up", "↑"), ("down", "↓"), ("click", "•"),
        ("south", "A"), ("east", "B"), ("west", "X"), ("north", "Y"),
        ("start", "Start"), ("select", "Select"), ("enter", "Enter"),
        ("left-shoulder", "LB"), ("right-shoulder", "RB"),
        ("left-trigger", "LT"), ("right-trigger", "RT"),
        ("add", "+"), ("subtract", "-"), ("multiply", "*"), ("divide", "/"), ("decimal", "."),
        ("backquote", "`"), ("minus", "-"), ("equal", "="), ("left-bracket", "["),
        ("right-bracket", "]"), ("backslash", "\\"), ("semicolon", ";"), ("quote", "'"),
        ("comma", ","), ("period", "."), ("slash", "/"), ("intl-backslash", "<"),
    ];
    SIGNS.iter().find(|(known, _)| *known == name).map_or(name, |(_, sign)| sign).to_owned()
}
