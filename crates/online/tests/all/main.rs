//! Rooms and a relay on loopback, through the public API.

mod code;
mod lobby;
mod matches;
mod relay;

use std::time::Duration;

use coinop_input::{Action, Bindings, Button, Event, Input, Player, PlayerInput};
use coinop_math::Random;
use coinop_online::{Config, Relay, Room, Servers, Setup, Simulation, Status};

const ACTIONS: [Action; 2] = [Action::LEFT, Action::RIGHT];
const BUTTONS: [Button; 2] = [Button::A, Button::D];

fn start_relay() -> Relay {
    Relay::start("127.0.0.1:0".parse().unwrap()).unwrap()
}

fn config(relay: &Relay) -> Config {
    Config::new(Servers::relay(relay.url()), "hash", "1")
}

fn setup(seed: u64) -> Setup {
    Setup { seed, options: vec![("level".into(), 3)] }
}

/// A game whose state is a hash of all its inputs.
#[derive(Default)]
struct Hash {
    state: u32,
    shown_steps: usize,
    repeated_steps: usize,
    confirmed: Vec<Vec<PlayerInput>>,
    /// The state after each step, as it was last taken.
    states: Vec<u32>,
}

impl Simulation for Hash {
    type State = (u32, usize);

    fn save(&mut self) -> Self::State {
        (self.state, self.states.len())
    }

    fn load(&mut self, &(state, steps): &Self::State) {
        assert!(steps >= self.confirmed.len(), "a confirmed step was taken back");
        self.state = state;
        self.states.truncate(steps);
    }

    fn checksum(&mut self) -> u32 {
        self.state
    }

    fn step(&mut self, inputs: &[PlayerInput], is_shown: bool) {
        assert_eq!(is_shown, self.states.len() == self.shown_steps);
        self.shown_steps += usize::from(is_shown);
        self.repeated_steps += usize::from(!is_shown);
        for input in inputs {
            let player = Player::new(input, &ACTIONS);
            for action in ACTIONS {
                let bits = u32::from(player.held(action)) + 2 * u32::from(player.pressed(action));
                self.state = (self.state ^ bits).wrapping_mul(16_777_619).wrapping_add(1);
            }
        }
        self.states.push(self.state);
    }

    fn confirm(&mut self, inputs: &[PlayerInput]) {
        self.confirmed.push(inputs.to_vec());
        assert!(
            self.confirmed.len() <= self.states.len(),
            "a step was confirmed before it was taken"
        );
    }
}

/// A room, its game, and someone who presses keys at random.
struct Machine {
    room: Room<(u32, usize)>,
    game: Hash,
    setup: Option<Setup>,
    keys: Input,
    random: Random,
    /// The inputs that the match has taken.
    used: Vec<PlayerInput>,
}

impl Machine {
    fn new(room: Room<(u32, usize)>) -> Self {
        let bindings =
            Bindings::new().bind(ACTIONS[0], [BUTTONS[0]]).bind(ACTIONS[1], [BUTTONS[1]]);
        Self {
            room,
            game: Hash::default(),
            setup: None,
            keys: Input::new(bindings),
            random: Random::new(0),
            used: Vec::new(),
        }
    }

    /// A host whose room is open.
    fn host(config: &Config) -> Self {
        let mut host = [Self::new(Room::host(config))];
        run_until(&mut host, |host| host[0].room.status() != Status::Connecting);
        let [host] = host;
        assert_eq!(host.room.status(), Status::Waiting);
        host
    }

    fn frame(&mut self) {
        if let Some(setup) = self.room.poll() {
            self.game = Hash::default();
            self.random = Random::new(setup.seed * 100 + self.room.local_player() as u64);
            self.setup = Some(setup);
            self.used.clear();
        }
        if self.room.status() != Status::Playing {
            return;
        }
        // Another input is offered after a wait, so that it shows if the refused one was used.
        if self.random.chance(0.2) {
            let button = *self.random.pick(&BUTTONS).unwrap();
            let is_press = self.random.chance(0.5);
            self.keys.handle(if is_press { Event::Press(button) } else { Event::Release(button) });
        }
        self.keys.step();
        let input = self.keys.player_input();
        if self.room.advance(input, &mut self.game) {
            self.used.push(input);
        }
    }
}

/// Gives each machine frames until `is_done`, much faster than a game would.
#[track_caller]
fn run_until(machines: &mut [Machine], mut is_done: impl FnMut(&mut [Machine]) -> bool) {
    for frame in 0.. {
        if is_done(machines) {
            return;
        }
        let most_steps = machines.iter().map(|it| it.used.len()).max().unwrap_or(0);
        assert!(frame < 30_000 + 10 * most_steps, "it hangs with {:?}", statuses(machines));
        machines.iter_mut().for_each(Machine::frame);
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn statuses(machines: &[Machine]) -> Vec<Status> {
    machines.iter().map(|machine| machine.room.status()).collect()
}

/// A host and its guests, all waiting and in the order of the players.
fn gather(config: &Config, count: usize) -> Vec<Machine> {
    let mut machines = vec![Machine::host(config)];
    while machines.len() < count {
        machines.push(Machine::new(Room::join(config, machines[0].room.code())));
        run_until(&mut machines, |all| !statuses(all).contains(&Status::Connecting));
        assert_eq!(statuses(&machines), vec![Status::Waiting; machines.len()]);
    }
    machines
}

/// Makes all ready, each with a setup of their own, and plays until all have confirmed `steps`.
#[track_caller]
fn play(machines: &mut [Machine], host_seed: u64, steps: usize) {
    for (player, machine) in machines.iter_mut().enumerate() {
        machine.setup = None;
        machine.room.set_ready(setup(host_seed + player as u64));
    }
    run_until(machines, |all| {
        assert!(
            !statuses(all).iter().any(|it| matches!(it, Status::Closed(_))),
            "{:?}",
            statuses(all)
        );
        all.iter().all(|it| it.setup.is_some() && it.game.confirmed.len() >= steps)
    });
}

/// Runs until the last machine has closed, and gives its status.
#[track_caller]
fn end_of_last(machines: &mut [Machine]) -> Status {
    let last = machines.len() - 1;
    run_until(machines, |all| matches!(all[last].room.status(), Status::Closed(_)));
    machines[last].room.status()
}
