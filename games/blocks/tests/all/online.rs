//! Versus between two whole games on loopback, with 150 ms of round trip, 30 of jitter and 5 % loss.

use blocks::autopilot::next_move;
use blocks::controls::{DROP, actions_of};
use blocks::{Blocks, game};
use coinop::prelude::*;
use coinop_online::{Relay, RoomCode};

type Player = Headless<Blocks>;

/// Far more steps than any wait takes. Each also sleeps for a millisecond.
const MAX_WAIT_STEPS: u32 = 60_000;

fn wait_until(players: &mut [Player], is_done: impl Fn(&mut Player) -> bool) {
    for _ in 0..MAX_WAIT_STEPS {
        if players.iter_mut().all(&is_done) {
            return;
        }
        for player in &mut *players {
            player.step(1);
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    panic!("{:?}", players[0].texts());
}

fn says(words: &str, player: &mut Player) -> bool {
    player.texts().iter().any(|text| text.contains(words))
}

fn meet(relay: &Relay) -> [Player; 2] {
    let flags = ["--relay", &relay.url(), "--lag", "150"];
    let mut players =
        [(); 2].map(|()| Headless::start(game(), &flags, &Storage::in_memory()).unwrap());
    let [host, guest] = &mut players;
    host.click("title-online");
    host.click("online-host");
    wait_until(std::slice::from_mut(host), |host| says("1 of 2", host));
    let is_code = |text: &String| text.parse::<RoomCode>().is_ok_and(|it| it.to_string() == *text);
    let code = host.texts().into_iter().rfind(is_code).unwrap();
    guest.click("title-online");
    guest.click("online-join");
    guest.type_text(&code);
    guest.press(Button::Enter);
    wait_until(&mut players, |player| says("2 of 2", player));
    players[0].click("online-start");
    players
}

/// Makes the autopilot's next move, slowly enough to have seen the last one.
fn play(index: usize, step: u32, player: &mut Player) {
    if step.is_multiple_of(7 + index as u32) && !player.state().contest.has_ended() {
        for action in actions_of(next_move(&player.state().contest.boards[index])) {
            player.set_held(action, true);
            player.set_held(action, false);
        }
    }
    player.step(1);
}

/// The rooms compare their checksums once a second, and would break the match off.
#[test]
fn every_match_ends_in_the_same_state_on_both_machines() {
    let wanted: u32 = std::env::var("COINOP_ONLINE_STEPS").map_or(1200, |it| it.parse().unwrap());
    let relay = Relay::start("127.0.0.1:0".parse().unwrap()).unwrap();
    let mut players = meet(&relay);
    let mut steps = 0;
    let mut lines = 0;
    while steps < wanted {
        wait_until(&mut players, |player| player.ids().is_empty());
        while !players.iter().all(|player| player.shows("end-again")) {
            let before = players[0].state().board().piece_steps;
            for (index, player) in players.iter_mut().enumerate() {
                assert!(!player.shows("online-leave"), "{:?}", player.texts());
                if steps >= wanted && index == 1 && !player.state().contest.has_ended() {
                    player.press(DROP);
                } else {
                    play(index, steps, player);
                }
            }
            // Only steps that were taken count, and none in which the other had to be waited for.
            steps += u32::from(players[0].state().board().piece_steps != before);
        }
        let [one, other] = players.each_ref().map(|player| player.state().contest.clone());
        assert_eq!(format!("{one:?}"), format!("{other:?}"));
        lines += one.boards.iter().map(|board| board.score.lines).sum::<u32>();
        for player in &mut players {
            player.click("end-again");
        }
    }
    assert!(lines > wanted / 200, "{lines}");
}
