use crate::sample::*;
use coinop_shell::input::Event;
use coinop_shell::storage::Storage;
use coinop_shell::{Headless, Random};

#[test]
fn after_any_input_a_new_game_starts_and_runs() {
    for seed in 0..8 {
        let mut player = Headless::start(game(), &[], &Storage::in_memory()).unwrap();
        let mut random = Random::new(seed);
        for _ in 0..1500 {
            player.act_at_random(&mut random);
        }
        player.screenshot();
        player.handle(Event::FocusLost);
        player.step(50);
        new_game(&mut player);
        player.step(3);
        assert_eq!(player.state().steps, 3, "seed {seed}");
    }
}
