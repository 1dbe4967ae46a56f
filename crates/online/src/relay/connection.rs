//! One player's WebSocket, from the handshake to its end.

use std::net::{IpAddr, TcpStream};
use std::time::{Duration, Instant};

use async_io::{Async, Timer};
use async_tungstenite::tungstenite::Message;
use async_tungstenite::tungstenite::handshake::server::{Request as HttpRequest, Response};
use async_tungstenite::{WebSocketStream, accept_hdr_async_with_config};
use futures_channel::mpsc;
use futures_util::{FutureExt, StreamExt, select};
use serde::de::DeserializeOwned;

use super::Server;
use crate::budget::Budget;
use crate::protocol::{MAX_SILENCE, Notice, PING_INTERVAL, Refusal, to_json, websocket_limits};
use crate::timeout::timeout;

/// How long a player may take for the handshake, for the hello, and to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// Enough for the handshakes with seven others, each with many network addresses.
const MESSAGE_BURST: f32 = 300.0;
const MESSAGES_PER_SECOND: f32 = 10.0;
const MAX_UNSENT_NOTICES: usize = 64;

type Socket = WebSocketStream<Async<TcpStream>>;

/// Why a connection ends.
enum End {
    Refused(Refusal),
    Gone,
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(super) async fn serve(server: &Server, stream: Async<TcpStream>, origin: IpAddr) -> Option<()> {
    let _pass = server.gate.admit()?;
    // Counted as early as the address is known, so that one address cannot take every connection.
    let mut _address_pass = None;
    if !server.is_behind_proxy {
        _address_pass = Some(server.gate.admit_address(origin)?);
    }
    let (mut socket, forwarded_for) = timeout(PATIENCE, handshake(stream)).await??;
    let mut address = origin;
    if server.is_behind_proxy {
        address = forwarded_for.unwrap_or(origin);
        _address_pass = Some(server.gate.admit_address(address)?);
    }

    if let Err(End::Refused(refusal)) = attend(server, &mut socket, address).await {
        send(&mut socket, &Notice::Closed(refusal)).await.ok()?;
    }
    // Closing a socket with unread data resets it, and the last notice would be lost.
    let close = async {
        socket.close(None).await.ok()?;
        while socket.next().await?.is_ok() {
            futures_lite::future::yield_now().await;
        }
        Some(())
    };
    timeout(PATIENCE, close).await?
}

/// Gives the socket, and the address that a proxy has put last in `X-Forwarded-For`.
async fn handshake(stream: Async<TcpStream>) -> Option<(Socket, Option<IpAddr>)> {
    stream.get_ref().set_nodelay(true).ok()?;
    let mut forwarded_for = None;
    let read_headers = |request: &HttpRequest, response: Response| {
        let header = request.headers().get_all("x-forwarded-for").iter().next_back();
        let last = header.and_then(|header| header.to_str().ok()?.rsplit(',').next());
        forwarded_for = last.and_then(|address| address.trim().parse().ok());
        Ok(response)
    };
    let socket = accept_hdr_async_with_config(stream, read_headers, Some(websocket_limits())).await;
    Some((socket.ok()?, forwarded_for))
}

/// Puts the player in a room, and passes messages between the two.
async fn attend(server: &Server, socket: &mut Socket, address: IpAddr) -> Result<(), End> {
    let hello = timeout(PATIENCE, receive(socket)).await.ok_or(End::Gone)??;
    if !server.gate.allows_try(address, Instant::now()) {
        return Err(Refusal::Busy.into());
    }
    let (outbox, mut notices) = mpsc::channel(MAX_UNSENT_NOTICES);
    let ticket = server.rooms.enter(hello, outbox)?;

    let mut budget = Budget::new(MESSAGE_BURST, MESSAGES_PER_SECOND);
    let mut pings = StreamExt::fuse(Timer::interval(PING_INTERVAL));
    let mut heard_at = Instant::now();
    while heard_at.elapsed() < MAX_SILENCE {
        select! {
            request = receive(socket).fuse() => {
                if !budget.spend() {
                    return Err(Refusal::Busy.into());
                }
                heard_at = Instant::now();
                ticket.handle(request?)?;
                // Lets the receiver's connection pass a burst on, before its outbox is full.
                futures_lite::future::yield_now().await;
            }
            notice = notices.next() => send(socket, &notice.ok_or(End::Gone)?).await?,
            _ = pings.next() => send(socket, &Notice::Ping).await?,
        }
    }
    Ok(())
}

async fn receive<T: DeserializeOwned>(socket: &mut Socket) -> Result<T, End> {
    match socket.next().await {
        Some(Ok(Message::Text(text))) => {
            Ok(serde_json::from_str(&text).or(Err(Refusal::BadRequest))?)
        }
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(End::Gone),
        Some(Ok(_)) => Err(Refusal::BadRequest.into()),
    }
}

async fn send(socket: &mut Socket, notice: &Notice) -> Result<(), End> {
    match timeout(PATIENCE, socket.send(Message::text(to_json(notice)))).await {
        Some(Ok(())) => Ok(()),
        _ => Err(End::Gone),
    }
}
