//! A game's own screens, on their way to the stage.

use super::Context;
use coinop_scene::{Scene, Stack};
use std::any::{Any, TypeId, type_name};

/// The widgets of one of the game's own screens. See [`Context::open_screen`].
pub type Form = coinop_ui::Form<Context>;

/// Builds a screen's form, from the scenes that it shows.
pub(crate) type BuildScreen = Box<dyn FnMut(&mut Stack<Context>, &mut Form, &mut Context)>;

impl Context {
    /// Opens a screen such as a shop or an inventory, once this step is over. The scenes stand
    /// still until it closes.
    ///
    /// `build` gets the highest scene of type `S`. It adds widgets to the form, and acts on what
    /// the player did to them. It is called when the screen opens, and twice for each such act.
    ///
    /// # Panics
    /// In a debug build, if there is no scene of that type when `build` is due.
    pub fn open_screen<S: Scene<Self>>(
        &mut self,
        mut build: impl FnMut(&mut S, &mut Form, &mut Self) + 'static,
    ) {
        self.opened_screens.push(Box::new(move |scenes, form, cx| {
            let scene = scenes.latest_mut(TypeId::of::<S>());
            debug_assert!(scene.is_some(), "a screen needs a scene of type {}", type_name::<S>());
            match scene.and_then(|scene| (scene as &mut dyn Any).downcast_mut()) {
                Some(scene) => build(scene, form, cx),
                None => form.close(),
            }
        }));
    }
}
