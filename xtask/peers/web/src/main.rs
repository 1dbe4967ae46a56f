//! The canvas and the mixer in Chromium, beside the desktop. The program packages itself for the
//! web as if it were a game, and both builds do the same work on one thread.

#[cfg(not(target_family = "wasm"))]
mod contest;
#[expect(dead_code, reason = "the rest is for the peers")]
#[path = "../../canvas/src/scenes.rs"]
mod scenes;
#[expect(dead_code, reason = "the rest is for the peers")]
#[path = "../../mixer/src/work.rs"]
mod voices;
mod work;

fn main() {
    #[cfg(not(target_family = "wasm"))]
    contest::run();
}
