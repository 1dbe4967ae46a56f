//! The talk with the relay.

use std::convert::Infallible;
use std::time::Duration;

use futures_channel::mpsc::UnboundedReceiver;
use futures_util::{FutureExt, StreamExt, select};

use super::platform::WebSocket;
use super::shared::Shared;
use super::signaller::Handshakes;
use crate::Error;
use crate::protocol::{HOST, Hello, MAX_SILENCE, Notice, PLAYERS, Refusal, Request, to_json};
use crate::timeout::timeout;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Enters the room and stays there. It returns only with the reason why that has ended.
pub(super) async fn talk(
    url: &str,
    hello: Hello,
    mut requests: UnboundedReceiver<Request>,
    mut handshakes: Handshakes,
    shared: &Shared,
) -> Error {
    let lost = |cause: String| Error::NoRelay(format!("{url}: {cause}"));
    let silent = || lost("it does not answer".into());
    let talk = async {
        let connection = timeout(CONNECT_TIMEOUT, WebSocket::connect(url)).await;
        let mut socket = connection.ok_or_else(silent)?.map_err(lost)?;
        socket.send(to_json(&hello)).await.map_err(lost)?;
        loop {
            let request = select! {
                request = requests.select_next_some() => Some(request),
                text = timeout(MAX_SILENCE, socket.receive()).fuse() => {
                    let text = text.ok_or_else(silent)?.map_err(lost)?;
                    let notice = serde_json::from_str(&text).or(Err(Error::BadData))?;
                    take_in(notice, &mut handshakes, shared)?
                }
            };
            if let Some(request) = request {
                socket.send(to_json(&request)).await.map_err(lost)?;
            }
        }
    };
    let Err(error): Result<Infallible, Error> = talk.await;
    error
}

/// Acts on a notice, and gives the answer to it.
fn take_in(
    notice: Notice,
    handshakes: &mut Handshakes,
    shared: &Shared,
) -> Result<Option<Request>, Error> {
    let mut state = shared.lock();
    match notice {
        Notice::Roster(roster) => {
            if !roster.is_valid() {
                return Err(Error::BadData);
            }
            handshakes.greet_newcomers(&roster);
            state.roster = Some(roster);
        }
        Notice::Signal { from, signal } => {
            let is_member = state.roster.iter().flat_map(|it| it.others()).any(|it| it == from);
            if is_member && handshakes.receive(from, &signal).is_err() {
                state.peer(from).has_sent_bad_data = true;
            }
        }
        Notice::Start(start) => {
            let has_players = PLAYERS.contains(&start.roster.members.len());
            if !has_players || !start.roster.is_valid() || !start.setup.is_within_limits() {
                return Err(Error::BadData);
            }
            state.start = Some(start);
        }
        Notice::Closed(refusal) => {
            if let (Refusal::HostLeft, Some(roster)) = (refusal, &mut state.roster) {
                roster.members.retain(|member| *member != HOST);
            }
            return Err(refusal.into());
        }
        Notice::Ping => return Ok(Some(Request::Pong)),
    }
    Ok(None)
}
