//! The task and the WebSocket in a browser.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use ws_stream_wasm::{WsMessage, WsMeta, WsStream};

use crate::Error;

/// How long the connections outlast the room. matchbox panics if a channel opens after its end, so
/// this is longer than a handshake can take.
pub(super) const LINGER: Duration = Duration::from_secs(120);

pub(super) fn spawn(task: impl Future<Output = ()> + 'static) -> Result<(), Error> {
    wasm_bindgen_futures::spawn_local(task);
    Ok(())
}

pub(super) struct WebSocket(WsStream);

impl WebSocket {
    pub(super) async fn connect(url: &str) -> Result<Self, String> {
        match WsMeta::connect(url, None).await {
            Ok((_, stream)) => Ok(Self(stream)),
            Err(error) => Err(error.to_string()),
        }
    }

    pub(super) async fn send(&mut self, text: String) -> Result<(), String> {
        self.0.send(WsMessage::Text(text)).await.map_err(|error| error.to_string())
    }

    pub(super) async fn receive(&mut self) -> Result<String, String> {
        match self.0.next().await {
            Some(WsMessage::Text(text)) => Ok(text),
            Some(WsMessage::Binary(_)) => Err("it is no relay".into()),
            None => Err("it has hung up".into()),
        }
    }
}
