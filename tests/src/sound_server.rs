use crate::{Process, Recording};
use std::ffi::OsString;
use std::fs;
use std::os::unix::net::UnixStream;
use std::process::Command;
use tempfile::TempDir;

/// A real PulseAudio server whose only speaker can be recorded.
pub struct SoundServer {
    process: Option<Process>,
    folder: TempDir,
}

impl SoundServer {
    /// Starts one and waits until it answers.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("cookie"), [0; 256]).unwrap();
        // With this as ALSA's whole configuration, no program can reach a real card.
        fs::write(folder.path().join("alsa.conf"), "pcm.default { type pulse }\n").unwrap();
        let mut server = Self { process: None, folder };
        server.restart();
        server
    }

    /// The variables that make a program play to this server: pass them to [`Command::envs`].
    pub fn env(&self) -> Vec<(&'static str, OsString)> {
        let folder = self.folder.path();
        vec![
            ("HOME", folder.into()),
            ("XDG_RUNTIME_DIR", folder.into()),
            ("XDG_CONFIG_HOME", folder.into()),
            ("PULSE_SERVER", format!("unix:{}/socket", folder.display()).into()),
            ("PULSE_COOKIE", folder.join("cookie").into()),
            ("ALSA_CONFIG_PATH", folder.join("alsa.conf").into()),
        ]
    }

    /// Kills the server, as a crash would.
    pub fn stop(&mut self) {
        self.process = None;
    }

    /// Starts the server anew at the same address. Recordings from before have ended.
    pub fn restart(&mut self) {
        self.stop();
        let socket = self.folder.path().join("socket");
        let speaker = format!("sink_name=test rate={} channels=2 norewinds=1", Recording::RATE);
        let mut process = Process::start(
            Command::new("pulseaudio")
                .env_clear()
                .envs(self.env())
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
                .args(["--disable-shm=yes", "--realtime=no", "--high-priority=no"])
                // The speaker comes first, so that it is there once the socket answers.
                .args(["-L", &format!("module-null-sink {speaker}")])
                .arg("-L")
                .arg(format!(
                    "module-native-protocol-unix socket={} auth-anonymous=1",
                    socket.display()
                )),
        );
        process.wait_for("the sound server to answer", |_| UnixStream::connect(&socket).ok());
        self.process = Some(process);
    }

    /// Records the speaker from now on.
    pub fn record(&self) -> Recording {
        Recording::start(self)
    }
}
