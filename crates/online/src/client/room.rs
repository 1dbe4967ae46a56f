use std::time::Duration;

use coinop_input::PlayerInput;
use web_time::Instant;

use super::link::Link;
use super::session::Session;
use super::{Config, Simulation};
use crate::protocol::{HOST, Request, Roster};
use crate::{Error, RoomCode, Setup};

/// How long a player tries to reach those who came earlier.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

/// Where a [`Room`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is reaching the relay, and the players who are already there.
    Connecting,
    /// It waits for players, or for them to be ready.
    Waiting,
    /// A match is running.
    Playing,
    /// It has ended, and stays so.
    Closed(Error),
}

/// One player's place in a room, where matches are played one after another. `State` is the game's
/// [saved state](Simulation::State). The [front page](crate) has an example.
///
/// No call blocks. Dropping the room leaves it, and its thread ends three seconds later, when the
/// last inputs have been delivered.
pub struct Room<State: Clone + 'static> {
    config: Config,
    code: RoomCode,
    /// Or why the room has closed.
    link: Result<Link, Error>,
    /// It does not change during a match.
    roster: Roster,
    has_connected: bool,
    /// Since when an earlier member has been out of reach.
    unreached_since: Option<Instant>,
    readiness: Readiness,
    session: Option<Session<State>>,
}

enum Readiness {
    NotReady,
    /// The relay is told once all the others can be reached.
    Untold(Setup),
    Told(Setup),
}

impl<State: Clone + 'static> Room<State> {
    /// Opens a room with a new code. Others can enter it once it is [waiting](Status::Waiting).
    pub fn host(config: &Config) -> Self {
        Self::enter(config, RoomCode::random(), true)
    }

    /// Enters the room that has this code.
    pub fn join(config: &Config, code: &RoomCode) -> Self {
        Self::enter(config, code.clone(), false)
    }

    /// Takes in what has arrived. Call it in every frame, whatever the status. When a match begins,
    /// it gives the host's setup, from which the game must start before the next
    /// [`advance`](Self::advance).
    pub fn poll(&mut self) -> Option<Setup> {
        let result = match self.session {
            Some(_) => self.poll_match().map(|()| None),
            None => self.poll_lobby(),
        };
        self.close_on_error(result)?
    }

    /// Where the room stands.
    pub fn status(&self) -> Status {
        match &self.link {
            Err(error) => Status::Closed(error.clone()),
            Ok(_) if self.session.is_some() => Status::Playing,
            Ok(_) if self.has_connected => Status::Waiting,
            Ok(_) => Status::Connecting,
        }
    }

    /// The code that lets a player in.
    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    /// Whether this player opened the room. It closes when the host leaves.
    pub fn is_host(&self) -> bool {
        self.roster.me == HOST
    }

    /// How many are in the room, this player too. During a match, how many began it.
    pub fn player_count(&self) -> usize {
        self.roster.members.len()
    }

    /// This player's place among the inputs. The host is 0, and the others follow as they came.
    pub fn local_player(&self) -> usize {
        self.roster.local_player()
    }

    /// The longest round trip to another player, with the [simulated](Config::simulate) one added.
    /// It is measured twice a second, also between matches.
    pub fn ping(&self) -> Option<Duration> {
        let shared = self.link.as_ref().ok()?.lock();
        let round_trips = self.roster.others().filter_map(|member| shared.round_trip(member));
        Some(round_trips.max()? + self.config.conditions.round_trip)
    }

    /// Says that this player is ready for the first match, or for another. A match begins when
    /// enough players are there and all are ready, with the setup that the host gave last.
    /// During a match it does nothing.
    pub fn set_ready(&mut self, setup: Setup) {
        let is_told = matches!(&self.readiness, Readiness::Told(told) if *told == setup);
        if !setup.is_within_limits() {
            self.close(Error::BadConfig(format!(
                "a setup has at most {} options, with names of at most {} bytes",
                Setup::MAX_OPTIONS,
                Setup::MAX_NAME_BYTES
            )));
        } else if self.session.is_none() && !is_told {
            self.readiness = Readiness::Untold(setup);
        }
    }

    /// Takes one step of the match with this player's input, after going back and taking earlier
    /// steps again if a guess was wrong. Call it once for each step of the game's clock.
    ///
    /// It gives `false` if it had to wait for the others, or if no match is running. Then the game
    /// was not called and the input was not used, so offer it again. A player whose clock is ahead
    /// waits for a step now and then.
    pub fn advance(
        &mut self,
        input: PlayerInput,
        game: &mut impl Simulation<State = State>,
    ) -> bool {
        let result = self.advance_match(input, game);
        self.close_on_error(result).unwrap_or(false)
    }

    /// Ends the match for this player, who is then [waiting](Status::Waiting) and not ready.
    ///
    /// Call it when the step that ends the game has been [confirmed](Simulation::confirm). The
    /// others still get all the input that they need to reach that step. One who plays on beyond it
    /// is closed with [`Error::PeerLost`].
    pub fn finish_match(&mut self) {
        if let Ok(link) = &self.link
            && let Some(session) = self.session.take()
        {
            link.send(session.farewells(false));
            link.request(Request::Finished);
        }
    }

    fn enter(config: &Config, code: RoomCode, is_host: bool) -> Self {
        let me = if is_host { HOST } else { HOST + 1 };
        Self {
            link: Link::open(&config.servers, config.hello(&code, is_host)),
            config: config.clone(),
            code,
            roster: Roster { me, members: vec![me] },
            has_connected: false,
            unreached_since: None,
            readiness: Readiness::NotReady,
            session: None,
        }
    }

    fn poll_lobby(&mut self) -> Result<Option<Setup>, Error> {
        let Ok(link) = &self.link else { return Ok(None) };
        let mut shared = link.lock();
        if let Some(start) = shared.start.take() {
            self.session = Some(Session::new(&self.config, &start));
            self.roster = start.roster;
            self.readiness = Readiness::NotReady;
            self.unreached_since = None;
            return Ok(Some(start.setup));
        }
        if let Some(error) = &shared.relay_error {
            return Err(error.clone());
        }
        let Some(roster) = shared.roster.clone() else { return Ok(None) };
        self.roster = roster;
        // Whatever arrives now is left over from the last match.
        shared.take_packets(&self.roster)?;

        let unreached = self.roster.others().find(|member| !shared.is_connected(*member));
        // Of two who cannot connect, the one who came later gives up.
        if unreached.is_some_and(|member| member < self.roster.me) {
            if self.unreached_since.get_or_insert_with(Instant::now).elapsed() > CONNECT_TIMEOUT {
                return Err(Error::NoConnection);
            }
        } else {
            self.unreached_since = None;
            self.has_connected = true;
        }
        if unreached.is_none()
            && let Readiness::Untold(setup) = &self.readiness
        {
            link.request(Request::Ready(setup.clone()));
            self.readiness = Readiness::Told(setup.clone());
        }
        Ok(None)
    }

    /// A match goes on without the relay. Only this ends it for a lost player, and not `advance`,
    /// so that a game that takes several steps in a frame can still finish first.
    fn poll_match(&mut self) -> Result<(), Error> {
        self.receive()?;
        let (Ok(link), Some(session)) = (&self.link, &mut self.session) else { return Ok(()) };
        session.poll()?;
        link.send(session.take_outgoing());
        let shared = link.lock();
        let present = &shared.roster.as_ref().unwrap_or(&self.roster).members;
        if session.has_lost_player(present, Instant::now()) { Err(Error::PeerLost) } else { Ok(()) }
    }

    fn advance_match(
        &mut self,
        input: PlayerInput,
        game: &mut impl Simulation<State = State>,
    ) -> Result<bool, Error> {
        self.receive()?;
        let (Ok(link), Some(session)) = (&self.link, &mut self.session) else { return Ok(false) };
        let has_stepped = session.advance(input, game)?;
        if has_stepped {
            link.lock().allow_step();
        }
        link.send(session.take_outgoing());
        Ok(has_stepped)
    }

    fn receive(&mut self) -> Result<(), Error> {
        if let (Ok(link), Some(session)) = (&self.link, &mut self.session) {
            let packets = link.lock().take_packets(&self.roster)?;
            for (from, packet) in packets {
                session.receive(from, packet)?;
            }
        }
        Ok(())
    }

    fn close_on_error<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.close(error)).ok()
    }

    fn close(&mut self, error: Error) {
        let Ok(link) = &self.link else { return };
        if let Some(session) = self.session.take() {
            link.send(session.farewells(error == Error::OutOfStep));
        }
        self.link = Err(error);
    }
}

impl<State: Clone + 'static> Drop for Room<State> {
    fn drop(&mut self) {
        self.finish_match();
    }
}

impl<State: Clone + 'static> std::fmt::Debug for Room<State> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Room").field("status", &self.status()).finish_non_exhaustive()
    }
}
