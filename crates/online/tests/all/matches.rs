use std::time::Duration;

use coinop_input::PlayerInput;
use coinop_online::{Conditions, Error, Simulation, Status};

use crate::{
    Hash, Machine, config, end_of_last, gather, play, run_until, setup, start_relay, statuses,
};

const BAD_NETWORK: Conditions = Conditions {
    round_trip: Duration::from_millis(150),
    jitter: Duration::from_millis(30),
    loss: 0.05,
};
/// In steps, at 60 a second.
const INPUT_DELAY: usize = 2;

/// Checks that all have confirmed what each put in, and have the states that follow from it.
#[track_caller]
fn assert_agreement(machines: &[Machine], steps: usize) {
    let mut expected = Hash::default();
    for step in 0..steps {
        let input = |machine: &Machine| match step.checked_sub(INPUT_DELAY) {
            Some(offered) => machine.used[offered],
            None => PlayerInput::default(),
        };
        let inputs = Vec::from_iter(machines.iter().map(input));
        expected.step(&inputs, true);
        for machine in machines {
            assert_eq!(machine.game.confirmed[step], inputs, "in step {step}");
            assert_eq!(machine.game.states[step], expected.state, "in step {step}");
        }
    }
}

#[test]
fn a_match_over_a_bad_network_ends_in_equal_inputs_and_states() {
    let steps = std::env::var("COINOP_ONLINE_STEPS").map_or(1200, |it| it.parse().unwrap());
    let relay = start_relay();
    let mut machines = gather(&config(&relay).simulate(BAD_NETWORK), 2);
    play(&mut machines, 1, steps);
    assert_agreement(&machines, steps);
    for machine in &machines {
        assert!(machine.game.repeated_steps > steps / 10, "no guess was wrong");
        assert!(machine.room.ping().unwrap() > BAD_NETWORK.round_trip);
    }
}

#[test]
fn four_players_agree_and_play_again() {
    let relay = start_relay();
    let mut machines = gather(&config(&relay).players(2..=4).simulate(BAD_NETWORK), 4);
    for seed in [1, 2] {
        play(&mut machines, seed, 130);
        assert_agreement(&machines, 130);
        for machine in &mut machines {
            assert_eq!(machine.setup, Some(setup(seed)));
            machine.room.finish_match();
            assert_eq!(machine.room.status(), Status::Waiting);
        }
    }
}

#[test]
fn a_player_who_finishes_or_leaves_first_lets_the_other_reach_the_end() {
    for (first, leaves) in [(0, false), (0, true), (1, true)] {
        let relay = start_relay();
        // The first player's last half second is still held back, and is never sent as it was.
        let slow = Conditions { round_trip: Duration::from_secs(1), ..BAD_NETWORK };
        let configs = [0, 1].map(|player| {
            config(&relay).simulate(if player == first { slow } else { Conditions::default() })
        });
        let host = Machine::host(&configs[0]);
        let guest = Machine::new(coinop_online::Room::join(&configs[1], host.room.code()));
        let mut machines = vec![host, guest];
        play(&mut machines, 1, 30);
        run_until(&mut machines, |all| {
            all[first].game.confirmed.len() > all[1 - first].game.confirmed.len() + 4
        });

        let Machine { mut room, game, .. } = machines.remove(first);
        if leaves {
            drop(room);
        } else {
            room.finish_match();
        }
        let end = game.confirmed.len();
        run_until(&mut machines, |other| {
            assert_eq!(other[0].room.status(), Status::Playing);
            other[0].game.confirmed.len() >= end
        });
        assert_eq!(machines[0].game.states[..end], game.states[..end]);
        machines[0].room.finish_match();
        assert_eq!(machines[0].room.status(), Status::Waiting);
    }
}

#[test]
fn a_player_who_leaves_a_match_is_lost() {
    let relay = start_relay();
    let mut machines = gather(&config(&relay), 2);
    play(&mut machines, 1, 30);
    machines.pop();
    assert_eq!(end_of_last(&mut machines), Status::Closed(Error::PeerLost));
    assert_eq!(machines[0].room.player_count(), 2);
}

#[test]
fn games_that_differ_are_both_told() {
    let relay = start_relay();
    let mut machines = gather(&config(&relay).simulate(BAD_NETWORK), 2);
    play(&mut machines, 1, 30);
    run_until(&mut machines, |all| {
        all[1].game.state += 1;
        !statuses(all).contains(&Status::Playing)
    });
    assert_eq!(statuses(&machines), vec![Status::Closed(Error::OutOfStep); 2]);
}

#[test]
fn a_match_outlasts_the_relay() {
    let relay = start_relay();
    let mut machines = gather(&config(&relay), 2);
    play(&mut machines, 1, 10);
    drop(relay);
    run_until(&mut machines, |all| {
        assert_eq!(statuses(all), [Status::Playing, Status::Playing]);
        all.iter().all(|it| it.game.confirmed.len() >= 200)
    });
    assert_agreement(&machines, 200);
    machines[1].room.finish_match();
    assert!(matches!(end_of_last(&mut machines), Status::Closed(Error::NoRelay(_))));
}
