use crate::wait::PATIENCE;
use crate::{Picture, Process, SoundServer};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::process::Command;
use tempfile::TempDir;

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--password-store=basic",
    // It talks to the test's own server and nothing else.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // So that WebRTC works on a machine that has only loopback.
    "--allow-loopback-in-peer-connection",
    "--use-fake-ui-for-media-stream",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
];

/// A tab of a [`Browser`], by its session in the protocol.
#[derive(Clone, Debug)]
pub struct Tab(Value);

/// A real Chromium, driven through the DevTools protocol. Calls go to one tab at a time.
pub struct Browser {
    pipe: BufReader<UnixStream>,
    session: Value,
    calls: u64,
    errors: Vec<String>,
    expects_errors: bool,
    /// How often a page has asked whether to leave it. The answer is always yes.
    pub questions: usize,
    _process: Process,
    _profile: TempDir,
}

impl Browser {
    /// Starts one that prefers `language` and plays to `speaker`.
    pub fn start(language: &str, speaker: &SoundServer) -> Self {
        let profile = TempDir::new().unwrap();
        let (ours, theirs) = UnixStream::pair().unwrap();
        ours.set_read_timeout(Some(PATIENCE)).unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let root_flags: &[&str] = if is_root { &["--no-sandbox"] } else { &[] };
        let process = Process::start_reading(
            // Chromium expects the pipe as its descriptors 3 and 4.
            Command::new("sh")
                .args(["-c", r#"exec chromium "$@" 3<&0 4<&0"#, "chromium"])
                .args(FLAGS)
                .args(root_flags)
                .arg(format!("--accept-lang={language}"))
                .arg(format!("--user-data-dir={}", profile.path().display()))
                .envs(speaker.env()),
            OwnedFd::from(theirs).into(),
        );
        let mut browser = Self {
            pipe: BufReader::new(ours),
            session: Value::Null,
            calls: 0,
            errors: Vec::new(),
            expects_errors: false,
            questions: 0,
            _process: process,
            _profile: profile,
        };
        browser.open_window();
        browser
    }

    /// Opens an empty tab in a window of its own, and switches to it.
    pub fn open_window(&mut self) {
        self.session = Value::Null;
        let tab =
            self.call("Target.createTarget", json!({ "url": "about:blank", "newWindow": true }));
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        self.session = self.call("Target.attachToTarget", attach)["sessionId"].take();
        self.call("Runtime.enable", json!({}));
    }

    /// The tab that calls go to.
    pub fn tab(&self) -> Tab {
        Tab(self.session.clone())
    }

    /// Has further calls go to `tab`.
    pub fn switch_to(&mut self, tab: &Tab) {
        self.session = tab.0.clone();
    }

    /// Calls a method of the protocol, which must succeed.
    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.try_call(method, params).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// Gives the number that the answer will have.
    fn send(&mut self, session: Value, method: &str, params: Value) -> u64 {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if !session.is_null() {
            request["sessionId"] = session;
        }
        self.pipe.get_mut().write_all(format!("{request}\0").as_bytes()).unwrap();
        self.calls
    }

    fn try_call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        let id = self.send(self.session.clone(), method, params);
        loop {
            let mut bytes = Vec::new();
            self.pipe.read_until(0, &mut bytes).expect("Chromium does not answer");
            bytes.pop().expect("Chromium has ended");
            let mut message: Value = serde_json::from_slice(&bytes).unwrap();
            if message["id"] == id {
                return message.get("result").cloned().ok_or(message["error"].take());
            }
            if message["method"] == "Page.javascriptDialogOpening" {
                self.questions += 1;
                let session = message["sessionId"].take();
                self.send(session, "Page.handleJavaScriptDialog", json!({ "accept": true }));
            }
            if message["method"] == "Runtime.exceptionThrown"
                || message["params"]["type"] == "error"
            {
                self.errors.push(message["params"].to_string());
            }
        }
    }

    /// From now on, an error in the page does not fail the test.
    pub fn expect_errors(&mut self) {
        self.expects_errors = true;
    }

    /// The value of some JavaScript, or null while the page is being replaced.
    #[track_caller]
    pub fn evaluate(&mut self, script: &str) -> Value {
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut answer = self.try_call("Runtime.evaluate", params).unwrap_or_default();
        assert!(
            self.errors.is_empty() || self.expects_errors,
            "the page reported {:#?}",
            self.errors
        );
        answer["result"]["value"].take()
    }

    /// Presses and releases a key, given by its `code` and `key` as JavaScript names them.
    pub fn press(&mut self, code: &str, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "code": code, "key": key }));
        }
    }

    /// Taps the screen with one finger, at a place in CSS pixels.
    pub fn tap(&mut self, [x, y]: [f32; 2]) {
        for (kind, fingers) in
            [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))]
        {
            self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": fingers }));
        }
    }

    /// What the tab shows.
    pub fn picture(&mut self) -> Picture {
        let shot = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        Picture::from_png(&BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap())
    }
}
