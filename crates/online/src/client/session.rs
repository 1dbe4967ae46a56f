//! One match, on ggrs.

mod adapter;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use coinop_input::PlayerInput;
use ggrs::{GgrsEvent, GgrsRequest, P2PSession};
use web_time::Instant;

use super::conditions::DelayLine;
use super::message::{Body, Message};
use super::pace::{Pace, Timing};
use super::packet::Packet;
use super::{Config, Simulation};
use crate::Error;
use crate::protocol::{Member, Start};
use adapter::{Mailbox, Types, start_ggrs};

/// How long a match waits for a player before it ends.
const PATIENCE: Duration = Duration::from_secs(10);
/// Before the first step, when a player may still be looking at another tab.
const PATIENCE_AT_START: Duration = Duration::from_secs(30);
/// For a player who has left the relay, but whose last inputs may be on their way.
const PATIENCE_AFTER_LEAVING: Duration = Duration::from_secs(3);

pub(super) struct Session<State: 'static> {
    number: u32,
    local_player: usize,
    timing: Timing,
    ggrs: P2PSession<Types<State>>,
    mailbox: Mailbox,
    remotes: BTreeMap<Member, Remote>,
    outgoing: DelayLine<(Member, Message)>,
    pace: Pace,
    confirmed_steps: i32,
    /// The inputs with which each later step was last taken.
    unconfirmed: VecDeque<Vec<PlayerInput>>,
    stalled_since: Option<Instant>,
}

/// Another player.
struct Remote {
    /// The step of their newest input.
    last_step: i32,
    /// How far that was ahead of the newest input that they had from this player.
    lead: i32,
    has_finished: bool,
    /// The newest inputs that were sent to them, which include all that they may lack.
    last_sent: Option<Message>,
}

impl<State: Clone> Session<State> {
    pub(super) fn new(config: &Config, start: &Start) -> Self {
        let timing = Timing::new(config.steps_per_second);
        let mailbox = Mailbox::default();
        let local_player = start.roster.local_player();
        let seed = start.setup.seed.wrapping_add(local_player as u64);
        let remote = || Remote {
            last_step: ggrs::NULL_FRAME,
            lead: 0,
            has_finished: false,
            last_sent: None,
        };
        Self {
            number: start.number,
            local_player,
            timing,
            ggrs: start_ggrs(&start.roster, timing, mailbox.clone()).expect("the roster is valid"),
            mailbox,
            remotes: start.roster.others().map(|member| (member, remote())).collect(),
            outgoing: DelayLine::new(config.conditions, config.steps_per_second, seed),
            pace: Pace::default(),
            confirmed_steps: 0,
            unconfirmed: VecDeque::new(),
            stalled_since: None,
        }
    }

    /// Takes a packet in. One that belongs to another match is dropped.
    pub(super) fn receive(&mut self, from: Member, packet: Packet) -> Result<(), Error> {
        let Some(remote) = self.remotes.get_mut(&from) else { return Ok(()) };
        let message = match packet {
            Packet::Match { number, message } if number == self.number => message,
            Packet::Farewell { number, last_inputs, is_out_of_step } if number == self.number => {
                if is_out_of_step {
                    return Err(Error::OutOfStep);
                }
                remote.has_finished = true;
                let Some(message) = last_inputs else { return Ok(()) };
                message
            }
            _ => return Ok(()),
        };
        if !message.is_valid(self.ggrs.current_frame(), self.ggrs.num_players(), self.timing) {
            return Err(Error::BadData);
        }
        if let Body::Input(inputs) = &message.body
            && let Some(last_step) = inputs.last_step()
            && last_step > remote.last_step
        {
            remote.last_step = last_step;
            remote.lead = last_step - inputs.acknowledged;
        }
        self.mailbox.deliver(from, message.to_ggrs().ok_or(Error::BadData)?);
        Ok(())
    }

    /// Lets ggrs read and answer what has been received.
    pub(super) fn poll(&mut self) -> Result<(), Error> {
        self.ggrs.poll_remote_clients();
        for event in self.ggrs.events() {
            match event {
                GgrsEvent::DesyncDetected { .. } => return Err(Error::OutOfStep),
                // A player plays on and acknowledges nothing. Another step could panic.
                GgrsEvent::Disconnected { .. } => return Err(Error::BadData),
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the match waits for a player in vain. `present` are those still on the relay.
    pub(super) fn has_lost_player(&mut self, present: &[Member], now: Instant) -> bool {
        if !self.is_stalled() {
            return false;
        }
        let waited = now - *self.stalled_since.get_or_insert(now);
        let mut patience = if self.confirmed_steps == 0 { PATIENCE_AT_START } else { PATIENCE };
        for (member, remote) in &self.remotes {
            let is_awaited = remote.last_step <= self.ggrs.confirmed_frame();
            if is_awaited && remote.has_finished {
                return true;
            }
            if is_awaited && !present.contains(member) {
                patience = PATIENCE_AFTER_LEAVING;
            }
        }
        waited > patience
    }

    /// Takes a step, unless it has to wait.
    pub(super) fn advance(
        &mut self,
        input: PlayerInput,
        game: &mut impl Simulation<State = State>,
    ) -> Result<bool, Error> {
        self.outgoing.step();
        self.poll()?;
        // ggrs would wait by itself, but would use the input all the same.
        if self.is_stalled() || self.pace.should_skip(self.lead()) {
            return Ok(false);
        }
        self.stalled_since = None;
        let new_step = self.ggrs.current_frame();
        self.ggrs.add_local_input(self.local_player, input.into()).or(Err(Error::BadData))?;
        let requests = self.ggrs.advance_frame().or(Err(Error::BadData))?;
        self.serve(requests, new_step, game);

        while self.confirmed_steps <= self.ggrs.confirmed_frame()
            && let Some(inputs) = self.unconfirmed.pop_front()
        {
            game.confirm(&inputs);
            self.confirmed_steps += 1;
        }
        Ok(true)
    }

    /// The packets to send now.
    pub(super) fn take_outgoing(&mut self) -> Vec<(Member, Packet)> {
        for (to, message) in self.mailbox.take_sent() {
            if let (Body::Input(_), Some(remote)) = (&message.body, self.remotes.get_mut(&to)) {
                remote.last_sent = Some(message.clone());
            }
            if message.is_used() {
                self.outgoing.push((to, message));
            }
        }
        let number = self.number;
        self.outgoing
            .take_due()
            .map(|(to, message)| (to, Packet::Match { number, message }))
            .collect()
    }

    /// The last packet for each of the others, with which they can reach the step that ended it.
    pub(super) fn farewells(self, is_out_of_step: bool) -> impl Iterator<Item = (Member, Packet)> {
        let number = self.number;
        self.remotes.into_iter().map(move |(to, remote)| {
            (to, Packet::Farewell { number, last_inputs: remote.last_sent, is_out_of_step })
        })
    }

    fn is_stalled(&self) -> bool {
        let guessed_steps = self.ggrs.current_frame() - self.ggrs.confirmed_frame().max(0);
        self.ggrs.current_state() != ggrs::SessionState::Running
            || guessed_steps >= self.timing.window
    }

    /// By how many steps this player is ahead of the slowest. Each sees the other late by the way
    /// between them, which cancels out.
    fn lead(&self) -> f32 {
        let input_step = self.ggrs.current_frame() + self.timing.delay;
        let leads = self.remotes.values().map(|remote| input_step - remote.last_step - remote.lead);
        leads.max().unwrap_or(0) as f32 / 2.0
    }

    fn serve(
        &mut self,
        requests: Vec<GgrsRequest<Types<State>>>,
        new_step: i32,
        game: &mut impl Simulation<State = State>,
    ) {
        let mut step = new_step;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let is_checked = frame > 0 && frame % self.timing.checksum_interval == 0;
                    let checksum = is_checked.then(|| game.checksum().into());
                    cell.save(frame, Some(game.save()), checksum);
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    game.load(&cell.data().expect("ggrs loads only what was saved"));
                    self.unconfirmed.truncate((frame - self.confirmed_steps) as usize);
                    step = frame;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let inputs = Vec::from_iter(inputs.iter().map(|(input, _)| input.0));
                    game.step(&inputs, step == new_step);
                    self.unconfirmed.push_back(inputs);
                    step += 1;
                }
            }
        }
    }
}
