//! The task and the WebSocket on a desktop.

use std::thread;
use std::time::Duration;

use async_tungstenite::WebSocketStream;
use async_tungstenite::smol::{ConnectStream, connect_async_with_config};
use async_tungstenite::tungstenite::Message;
use futures_util::StreamExt;

use crate::Error;
use crate::protocol::websocket_limits;

/// How long the connections outlast the room: enough to send a lost farewell again.
pub(super) const LINGER: Duration = Duration::from_secs(3);

pub(super) fn spawn(task: impl Future<Output = ()> + Send + 'static) -> Result<(), Error> {
    match thread::Builder::new().name("online".into()).spawn(|| async_io::block_on(task)) {
        Ok(_) => Ok(()),
        Err(error) => Err(Error::NoRelay(error.to_string())),
    }
}

pub(super) struct WebSocket(WebSocketStream<ConnectStream>);

impl WebSocket {
    pub(super) async fn connect(url: &str) -> Result<Self, String> {
        match connect_async_with_config(url, Some(websocket_limits())).await {
            Ok((stream, _)) => Ok(Self(stream)),
            Err(error) => Err(error.to_string()),
        }
    }

    pub(super) async fn send(&mut self, text: String) -> Result<(), String> {
        self.0.send(Message::text(text)).await.map_err(|error| error.to_string())
    }

    pub(super) async fn receive(&mut self) -> Result<String, String> {
        loop {
            match self.0.next().await {
                Some(Ok(Message::Text(text))) => return Ok(text.to_string()),
                Some(Ok(Message::Close(_))) | None => return Err("it has hung up".into()),
                Some(Err(error)) => return Err(error.to_string()),
                // A proxy may send pings of its own.
                Some(Ok(_)) => {}
            }
        }
    }
}
