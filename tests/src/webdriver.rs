use crate::wait::PATIENCE;
use crate::{Desktop, Picture, Process, SoundServer};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};

/// A real Firefox or WebKit on a desktop of its own, driven through the WebDriver protocol.
pub struct WebDriver {
    address: SocketAddr,
    /// The path of the session.
    session: String,
    _driver: Process,
    /// Where to send keys and clicks.
    pub desktop: Desktop,
}

impl WebDriver {
    /// Starts Firefox, playing to `speaker`.
    pub fn firefox(speaker: &SoundServer) -> Self {
        // It talks to the test's own server and nothing else.
        let prefs = json!({ "network.dns.disabled": true, "network.proxy.type": 0 });
        Self::start("geckodriver", json!({ "moz:firefoxOptions": { "prefs": prefs } }), speaker)
    }

    /// Starts WebKitGTK's own small browser, playing to `speaker`.
    pub fn webkit(speaker: &SoundServer) -> Self {
        Self::start("WebKitWebDriver", json!({}), speaker)
    }

    fn start(program: &str, capabilities: Value, speaker: &SoundServer) -> Self {
        let desktop = Desktop::start();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = desktop.command(program);
        command
            .envs(speaker.env())
            .args(["--host=127.0.0.1", &format!("--port={}", address.port())]);
        let mut driver = Process::start(&mut command);
        driver.wait_for("the driver to answer", |_| TcpStream::connect(address).ok());
        let mut browser = Self { address, session: "/session".into(), _driver: driver, desktop };
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": capabilities } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    /// Sends a command of the session, which must succeed.
    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.request("POST", path, &body.to_string()).unwrap()
    }

    /// The value of a JavaScript expression in the current frame.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// What the game's canvas in the current frame holds.
    pub fn picture(&self) -> Picture {
        let data = self.evaluate("document.getElementById('game').toDataURL().split(',')[1]");
        Picture::from_png(&BASE64_STANDARD.decode(data.as_str().unwrap()).unwrap())
    }

    fn request(&self, method: &str, path: &str, body: &str) -> io::Result<Value> {
        let Self { address, session, .. } = self;
        let mut stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let head = format!("{method} {session}{path} HTTP/1.1\r\nHost: {address}");
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;

        let mut answer = BufReader::new(stream);
        answer.by_ref().lines().map_while(Result::ok).find(String::is_empty);
        let answer = serde_json::Deserializer::from_reader(answer).into_iter::<Value>().next();
        let value = answer.ok_or(io::ErrorKind::UnexpectedEof)??["value"].take();
        if value["error"].is_string() {
            Err(io::Error::other(value.to_string()))
        } else {
            Ok(value)
        }
    }
}

impl Drop for WebDriver {
    /// Ends the browser, which would outlive its driver.
    fn drop(&mut self) {
        self.request("DELETE", "", "").ok();
    }
}
