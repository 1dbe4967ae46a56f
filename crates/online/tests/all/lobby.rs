use coinop_online::{Config, Error, Room, Servers, Setup, Status};

use crate::{Machine, config, end_of_last, gather, play, run_until, setup, start_relay, statuses};

/// How a room ends that tries to join the first of `machines`.
fn refusal(machines: &mut Vec<Machine>, config: &Config) -> Status {
    machines.push(Machine::new(Room::join(config, machines[0].room.code())));
    let status = end_of_last(machines);
    machines.pop();
    status
}

#[test]
fn players_are_numbered_as_they_came_and_know_their_ping() {
    let relay = start_relay();
    let mut machines = gather(&config(&relay).players(2..=4), 3);
    run_until(&mut machines, |all| all.iter().all(|it| it.room.ping().is_some()));
    for (player, machine) in machines.iter().enumerate() {
        assert_eq!(machine.room.local_player(), player);
        assert_eq!(machine.room.is_host(), player == 0);
        assert_eq!(machine.room.player_count(), 3);
    }

    machines.remove(1);
    run_until(&mut machines, |all| all.iter().all(|it| it.room.player_count() == 2));
    assert_eq!(machines[1].room.local_player(), 1);
    assert_eq!(statuses(&machines), [Status::Waiting, Status::Waiting]);

    machines.remove(0);
    assert_eq!(end_of_last(&mut machines), Status::Closed(Error::PeerLost));
}

#[test]
fn another_game_or_version_is_turned_away_and_the_room_goes_on() {
    let relay = start_relay();
    let other = |game, version| Config::new(Servers::relay(relay.url()), game, version);
    let mut machines = vec![Machine::host(&config(&relay))];
    for (config, error) in [
        (other("chess", "1"), Error::OtherGame),
        (other("hash", "2"), Error::OtherVersion),
        (other("hash", "1").steps_per_second(30), Error::OtherVersion),
    ] {
        assert_eq!(refusal(&mut machines, &config), Status::Closed(error));
    }
    machines.push(Machine::new(Room::join(&config(&relay), machines[0].room.code())));
    play(&mut machines, 1, 10);
}

#[test]
fn a_room_is_entered_only_with_its_code() {
    let relay = start_relay();
    let config = config(&relay);
    let hosts = [Machine::host(&config), Machine::host(&config)];
    assert_ne!(hosts[0].room.code(), hosts[1].room.code());
    let guest = Machine::new(Room::join(&config, &"AAAAAA".parse().unwrap()));
    assert_eq!(end_of_last(&mut [guest]), Status::Closed(Error::NoSuchRoom));
}

#[test]
fn a_full_room_stays_closed() {
    let relay = start_relay();
    let mut machines = gather(&config(&relay), 2);
    let roomier = config(&relay).players(2..=4);
    assert_eq!(refusal(&mut machines, &roomier), Status::Closed(Error::RoomFull));
}

#[test]
fn a_room_is_closed_while_its_match_runs() {
    let relay = start_relay();
    let config = config(&relay).players(2..=3);
    let mut machines = gather(&config, 2);
    play(&mut machines, 1, 10);
    assert_eq!(refusal(&mut machines, &config), Status::Closed(Error::RoomFull));
    assert_eq!(statuses(&machines), [Status::Playing, Status::Playing]);
}

#[test]
fn a_match_waits_for_the_fewest_players_and_begins_with_the_hosts_last_setup() {
    let relay = start_relay();
    let config = config(&relay).players(3..=3);
    let mut machines = gather(&config, 2);
    for seed in [1, 2] {
        machines[0].room.set_ready(setup(seed));
        machines[1].room.set_ready(setup(9));
        machines.iter_mut().for_each(Machine::frame);
    }
    machines.push(Machine::new(Room::join(&config, machines[0].room.code())));
    machines[2].room.set_ready(setup(9));
    run_until(&mut machines, |all| all.iter().all(|it| it.setup.is_some()));
    for machine in &machines {
        assert_eq!((machine.room.player_count(), &machine.setup), (3, &Some(setup(2))));
    }
}

#[test]
fn a_relay_that_is_not_there_is_named() {
    let relay = start_relay();
    let url = relay.url();
    let mut host = [Machine::host(&config(&relay))];
    // It speaks no TLS, which shows that the game does.
    for url in [url.replace("ws:", "wss:"), "no url".into()] {
        let room = Room::host(&Config::new(Servers::relay(&url), "hash", "1"));
        let status = end_of_last(&mut [Machine::new(room)]);
        assert!(matches!(&status, Status::Closed(Error::NoRelay(text)) if text.starts_with(&url)));
    }
    drop(relay);
    assert!(matches!(end_of_last(&mut host), Status::Closed(Error::NoRelay(_))));
}

#[test]
fn a_mistake_in_the_servers_or_the_setup_closes_the_room() {
    let relay = start_relay();
    let servers = || Servers::relay(relay.url());
    for servers in [
        servers().stun("127.0.0.1:3478"),
        servers().stun("stun://127.0.0.1"),
        servers().stun("stun:127.0.0.1:port"),
        servers().turn("turn:127.0.0.1?transport=air", "user", "password"),
        servers().turn("turn:127.0.0.1", "user", ""),
    ] {
        let status = Room::<()>::host(&Config::new(servers, "hash", "1")).status();
        assert!(
            matches!(&status, Status::Closed(Error::BadConfig(text)) if text.contains("127.0.0.1"))
        );
    }

    let mut machines = gather(&config(&relay), 2);
    let largest = Setup { seed: u64::MAX / 200, options: vec![("n".repeat(64), i32::MIN); 32] };
    machines.iter_mut().for_each(|machine| machine.room.set_ready(largest.clone()));
    run_until(&mut machines, |all| all[1].setup.is_some());
    assert_eq!(machines[1].setup, Some(largest));
    machines[0].room.set_ready(Setup { seed: 0, options: vec![("n".into(), 0); 33] });
    assert!(matches!(machines[0].room.status(), Status::Closed(Error::BadConfig(_))));
}
