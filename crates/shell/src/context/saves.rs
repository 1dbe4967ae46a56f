use coinop_storage::{SaveKind, Slot};

/// Saves the game when the step is over, if it [has saves](crate::Game::saves). A demo saves nothing.
///
/// ```
/// # use coinop_shell::{Context, storage::SaveKind};
/// fn pass_flag(cx: &mut Context) {
///     cx.saves.save(SaveKind::Checkpoint);
/// }
/// ```
#[derive(Default)]
pub struct Saves {
    is_forbidden: bool,
    /// The saves that are asked for. A slot of `None` is an autosave.
    pub(crate) pending: Vec<(Option<Slot>, SaveKind)>,
    pub(crate) clears_autosaves: bool,
}

impl Saves {
    /// Makes an autosave. The player's three newest autosaves are kept.
    pub fn save(&mut self, kind: SaveKind) {
        if self.is_allowed() {
            self.pending.push((None, kind));
        }
    }

    /// Saves over what is in one of the player's slots.
    pub fn save_in(&mut self, slot: Slot, kind: SaveKind) {
        if self.is_allowed() {
            self.pending.push((Some(slot), kind));
        }
    }

    /// Deletes all of the player's autosaves, also those of earlier games. Saves in slots stay.
    pub fn clear_automatic(&mut self) {
        self.cancel_pending_autosaves();
        self.clears_autosaves = true;
    }

    /// Forbids or allows saving, to the player and to the calls above. Each game starts allowed.
    pub fn set_allowed(&mut self, allowed: bool) {
        self.is_forbidden = !allowed;
    }

    /// Whether saving is allowed.
    pub fn is_allowed(&self) -> bool {
        !self.is_forbidden
    }

    pub(crate) fn cancel_pending_autosaves(&mut self) {
        self.pending.retain(|(slot, _)| slot.is_some());
    }

    /// Takes over what another game's context has been asked to do.
    #[cfg(feature = "online")]
    pub(crate) fn take_pending(&mut self, other: &mut Self) {
        self.pending.append(&mut other.pending);
        self.clears_autosaves |= std::mem::take(&mut other.clears_autosaves);
    }

    pub(crate) fn cancel_pending(&mut self) {
        self.pending.clear();
        self.clears_autosaves = false;
    }
}
