//! The settings, the types and the socket that ggrs asks for.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::time::Duration;

use coinop_input::PlayerInput;
use ggrs::{DesyncDetection, GgrsError, P2PSession, PlayerType};
use serde::{Deserialize, Serialize};

use crate::client::message::Message;
use crate::client::pace::Timing;
use crate::protocol::{Member, Roster};

pub(super) fn start_ggrs<State: 'static>(
    roster: &Roster,
    timing: Timing,
    mailbox: Mailbox,
) -> Result<P2PSession<Types<State>>, GgrsError> {
    // `has_lost_player` decides instead, since ggrs would play on without them.
    let never = Duration::from_secs(365 * 24 * 3600);
    let interval = timing.checksum_interval as u32;
    let mut builder = ggrs::SessionBuilder::new()
        .with_num_players(roster.members.len())?
        .with_input_delay(timing.delay as usize)
        .with_max_prediction_window(timing.window as usize)
        .with_desync_detection_mode(DesyncDetection::On { interval })
        .with_disconnect_timeout(never);
    for (player, &member) in roster.members.iter().enumerate() {
        let is_local = member == roster.me;
        let kind = if is_local { PlayerType::Local } else { PlayerType::Remote(member) };
        builder = builder.add_player(kind, player)?;
    }
    builder.start_p2p_session(mailbox)
}

pub(super) struct Types<State>(PhantomData<State>);

impl<State: 'static> ggrs::Config for Types<State> {
    type Input = SaneInput;
    type InputPredictor = SaneInput;
    type State = State;
    type Address = Member;
}

/// Sanitized on its way in, from this machine and from the network alike.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "PlayerInput")]
pub(super) struct SaneInput(pub(super) PlayerInput);

impl From<PlayerInput> for SaneInput {
    fn from(input: PlayerInput) -> Self {
        Self(input.sanitized())
    }
}

impl ggrs::InputPredictor<Self> for SaneInput {
    fn predict(previous: Self) -> Self {
        Self(previous.0.continued())
    }
}

/// The socket that ggrs owns, and that the session fills and empties.
#[derive(Clone, Default)]
pub(super) struct Mailbox(Rc<RefCell<Messages>>);

#[derive(Default)]
struct Messages {
    received: Vec<(Member, ggrs::Message)>,
    sent: Vec<(Member, Message)>,
}

impl Mailbox {
    pub(super) fn deliver(&self, from: Member, message: ggrs::Message) {
        self.0.borrow_mut().received.push((from, message));
    }

    pub(super) fn take_sent(&self) -> Vec<(Member, Message)> {
        std::mem::take(&mut self.0.borrow_mut().sent)
    }
}

impl ggrs::NonBlockingSocket<Member> for Mailbox {
    fn send_to(&mut self, message: &ggrs::Message, to: &Member) {
        self.0.borrow_mut().sent.push((*to, Message::from_ggrs(message)));
    }

    fn receive_all_messages(&mut self) -> Vec<(Member, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().received)
    }
}
