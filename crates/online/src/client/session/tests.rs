//! Sessions joined in memory, where a test can stand between them.

use coinop_input::{Action, Bindings, Input, Player};
use coinop_math::Random;

use super::*;
use crate::client::message::Inputs;
use crate::client::packet::{decode, encode};
use crate::protocol::Roster;
use crate::{Conditions, Servers, Setup};

const BAD_NETWORK: Conditions = Conditions {
    round_trip: Duration::from_millis(150),
    jitter: Duration::from_millis(30),
    loss: 0.05,
};

/// A game whose state is a hash of all its inputs.
#[derive(Default)]
struct Hash {
    state: u32,
    confirmed: Vec<u32>,
}

fn hash(mut state: u32, inputs: &[PlayerInput]) -> u32 {
    for input in inputs {
        let player = Player::new(input, &[Action::FIRE]);
        assert!((0.0..=1.0).contains(&player.strength(Action::FIRE)));
        assert!(player.pointer().x.abs().max(player.pointer().y.abs()) <= 100_000.0);
        state = state.wrapping_mul(31) ^ u32::from(player.pressed(Action::FIRE));
        state = state.wrapping_mul(31) ^ player.pointer().x.to_bits();
    }
    state
}

impl Simulation for Hash {
    type State = u32;

    fn save(&mut self) -> u32 {
        self.state
    }

    fn load(&mut self, state: &u32) {
        self.state = *state;
    }

    fn checksum(&mut self) -> u32 {
        self.state
    }

    fn step(&mut self, inputs: &[PlayerInput], _is_shown: bool) {
        self.state = hash(self.state, inputs);
    }

    fn confirm(&mut self, inputs: &[PlayerInput]) {
        self.confirmed.push(hash(self.confirmed.last().copied().unwrap_or(0), inputs));
    }
}

struct Pair {
    sessions: [Session<u32>; 2],
    games: [Hash; 2],
    waits: [usize; 2],
    random: Random,
    tap: PlayerInput,
}

impl Pair {
    /// Two sessions that have found each other.
    fn new(conditions: Conditions) -> Self {
        let config = Config::new(Servers::relay(""), "hash", "1");
        let start = |me| {
            let roster = Roster { me, members: vec![0, 1] };
            Session::new(&config, &Start { number: 2, roster, setup: Setup::default() })
        };
        let mut input = Input::new(Bindings::new().bind(Action::FIRE, []));
        input.tap(Action::FIRE);
        input.step();
        let mut pair = Self {
            sessions: [start(0), start(1)],
            games: Default::default(),
            waits: [0; 2],
            random: Random::new(1),
            tap: input.player_input(),
        };
        // ggrs repeats a lost greeting by the wall's clock, so the network turns bad only after that.
        pair.play(20);
        pair.waits = [0; 2];
        for (seed, session) in (0..).zip(&mut pair.sessions) {
            session.outgoing = DelayLine::new(conditions, 60, seed);
        }
        pair
    }

    /// Lets one player step, and gives what they send.
    fn step(&mut self, player: usize) -> Result<Vec<Packet>, Error> {
        let input = if self.random.chance(0.1) { self.tap } else { PlayerInput::default() };
        let has_stepped = self.sessions[player].advance(input, &mut self.games[player])?;
        self.waits[player] += usize::from(!has_stepped);
        Ok(self.sessions[player].take_outgoing().into_iter().map(|(_, packet)| packet).collect())
    }

    fn step_and_deliver(&mut self, player: usize) -> Result<(), Error> {
        for packet in self.step(player)? {
            self.sessions[1 - player].receive(player as Member, packet)?;
        }
        Ok(())
    }

    fn play(&mut self, steps: usize) {
        for _ in 0..steps {
            self.step_and_deliver(0).unwrap();
            self.step_and_deliver(1).unwrap();
        }
    }

    /// The guest's next packet of inputs, changed.
    fn forged(&mut self, change: impl Fn(&mut Inputs)) -> Packet {
        let mut packet = self.step(1).unwrap().pop().unwrap();
        change(inputs_of(&mut packet).unwrap());
        packet
    }
}

fn inputs_of(packet: &mut Packet) -> Option<&mut Inputs> {
    match packet {
        Packet::Match { message: Message { body: Body::Input(inputs), .. }, .. } => Some(inputs),
        _ => None,
    }
}

#[test]
fn a_match_over_a_bad_network_agrees_and_hardly_waits() {
    let steps = std::env::var("COINOP_ONLINE_STEPS").map_or(3600, |it| it.parse().unwrap());
    let mut pair = Pair::new(BAD_NETWORK);
    pair.play(steps);
    println!("{:?} waits in {steps} steps", pair.waits);
    assert!(pair.waits.iter().all(|waits| *waits <= steps / 1000), "{:?}", pair.waits);
    pair.play(100);
    assert_eq!(pair.games[0].confirmed[..steps], pair.games[1].confirmed[..steps]);
}

#[test]
fn a_faster_clock_is_held_back_before_it_runs_out_of_guesses() {
    let mut pair = Pair::new(BAD_NETWORK);
    for _ in 0..40 {
        pair.play(49);
        pair.step_and_deliver(0).unwrap();
        let lead = pair.sessions[0].ggrs.current_frame() - pair.sessions[1].ggrs.current_frame();
        assert!(lead <= 3, "{lead}");
    }
    assert!((37..=43).contains(&pair.waits[0]), "{:?}", pair.waits);
}

#[test]
fn a_silent_player_is_lost_after_ten_seconds_and_one_who_has_left_after_three() {
    let mut pair = Pair::new(Conditions::default());
    let now = Instant::now();
    let after = |seconds| now + Duration::from_secs(seconds);
    assert!(!pair.sessions[0].has_lost_player(&[0], after(100)));
    (0..20).for_each(|_| _ = pair.step(0));
    let host = &mut pair.sessions[0];
    assert!(!host.has_lost_player(&[0, 1], now));
    assert!(!host.has_lost_player(&[0], after(3)));
    assert!(host.has_lost_player(&[0], after(4)));
    assert!(!host.has_lost_player(&[0, 1], after(10)));
    assert!(host.has_lost_player(&[0, 1], after(11)));
}

#[test]
fn a_packet_of_an_earlier_match_is_dropped() {
    let mut pair = Pair::new(Conditions::default());
    let Packet::Match { message, .. } = pair.forged(|it| it.first_step = 5000) else { panic!() };
    let farewell = Packet::Farewell { number: 1, last_inputs: None, is_out_of_step: true };
    assert_eq!(pair.sessions[0].receive(1, Packet::Match { number: 1, message }), Ok(()));
    assert_eq!(pair.sessions[0].receive(1, farewell), Ok(()));
    pair.play(100);
    assert!(pair.games[0].confirmed.len() > 100);
}

#[test]
fn what_ggrs_would_choke_on_is_bad_data() {
    let changes: [fn(&mut Inputs); 9] = [
        |it| it.bytes = vec![0x80],
        |it| it.bytes = vec![0xfd, 0xff, 0xff, 0xff, 0xff, 0x7f],
        |it| it.bytes = it.bytes.repeat(100),
        |it| it.bytes.clear(),
        |it| it.first_step = i32::MAX,
        |it| it.acknowledged = i32::MIN,
        |it| it.players[0].0 = true,
        |it| it.players.clear(),
        |it| it.asks_to_disconnect = true,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut pair = Pair::new(Conditions::default());
        let packet = pair.forged(change);
        assert_eq!(pair.sessions[0].receive(1, packet), Err(Error::BadData), "{index}");
    }
    for body in [Body::QualityReply { pong: 0 }, Body::ChecksumReport { checksum: 0, step: -60 }] {
        let packet = Packet::Match { number: 2, message: Message { magic: 0, body } };
        let [mut host, _] = Pair::new(Conditions::default()).sessions;
        assert_eq!(host.receive(1, packet), Err(Error::BadData));
    }
}

#[test]
fn a_player_who_plays_on_and_acknowledges_nothing_is_bad_data() {
    let mut pair = Pair::new(Conditions::default());
    let mut packet = pair.forged(|it| it.acknowledged = ggrs::NULL_FRAME);
    let error = (0..200).find_map(|_| {
        let result = pair.sessions[0].receive(1, packet.clone()).and_then(|()| pair.step(0));
        inputs_of(&mut packet)?.first_step += 1;
        result.err()
    });
    assert!(pair.games[0].confirmed.len() > 128);
    assert_eq!(error, Some(Error::BadData));
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let place = random.range(0..bytes.len());
    match random.range(0..5) {
        0 => bytes[place] = random.range(0..256) as u8,
        1 => bytes[place] ^= 1_u8 << random.range(0..8_u32),
        2 => bytes[place] = bytes[place].wrapping_add(2),
        3 => bytes.insert(place, random.range(0..256) as u8),
        _ => _ = bytes.remove(place),
    }
}

#[test]
fn a_match_survives_mutation() {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |it| it.parse().unwrap());
    let deadline = Instant::now() + Duration::from_secs(seconds);
    let mut random = Random::new(1);
    let mut accepted = 0;
    let mut refused = 0;
    while refused < 3000 || Instant::now() < deadline {
        let mut pair = Pair::new(BAD_NETWORK);
        pair.random = Random::new(random.seed());
        // Unlike a room, it goes on after a refused packet, so that damage adds up.
        for _ in 0..200 {
            let Ok(packets) = pair.step(1) else { break };
            for packet in packets {
                let mut bytes = encode(&packet);
                mutate(&mut bytes, &mut random);
                match decode(&bytes).map(|packet| pair.sessions[0].receive(1, packet)) {
                    Some(Ok(())) => accepted += 1,
                    _ => refused += 1,
                }
                _ = pair.sessions[0].receive(1, packet);
            }
            if pair.step_and_deliver(0).is_err() {
                break;
            }
        }
    }
    assert!(accepted > 300, "{accepted}");
}
