use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::Button::*;
use coinop_shell::input::Event;
use coinop_shell::storage::Storage;
use std::time::Duration;

#[test]
fn menus_of_a_slow_game_answer_within_a_frame() {
    let platform = Platform::new(Storage::in_memory());
    let (mut shell, _) =
        Shell::new(bare().steps_per_second(8), &Flags::default(), platform).unwrap();
    let mut pictures = vec![shell.draw().to_vec()];
    for _ in 0..6 {
        shell.handle(Event::Press(Down));
        shell.handle(Event::Release(Down));
        shell.advance(Duration::from_millis(17));
        pictures.push(shell.draw().to_vec());
    }
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_game_keeps_its_rate_and_each_press_whatever_the_menus_do() {
    for rate in [1, 8, 50, 240] {
        let mut player = Headless::new(game().steps_per_second(rate));
        player.click("title-play");
        press_all(&mut player, &[R, Escape, Enter, R]);
        let second = player.listen(rate);
        assert_eq!(second.samples().len(), 2 * 44_100, "{rate}");
        assert_eq!(player.state().steps, rate + 3, "{rate}");
        assert_eq!(player.state().rolls.len(), 2, "{rate}");
    }
}
