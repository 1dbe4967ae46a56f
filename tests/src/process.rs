use crate::wait_for;
use std::fs;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use tempfile::NamedTempFile;

/// A program that a test started. It is ended when dropped, and a failing test shows its output.
pub struct Process {
    name: String,
    child: Child,
    output: NamedTempFile,
    errors: NamedTempFile,
}

impl Process {
    /// Starts a program, keeping what it prints.
    pub fn start(command: &mut Command) -> Self {
        Self::start_reading(command, Stdio::null())
    }

    pub(crate) fn start_reading(command: &mut Command, input: Stdio) -> Self {
        let name = command.get_program().to_string_lossy().into_owned();
        let [output, errors] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let child = command
            .stdin(input)
            .stdout(output.reopen().unwrap())
            .stderr(errors.reopen().unwrap())
            .spawn()
            .unwrap_or_else(|error| panic!("{name}: {error}; `cargo xtask test` installs it"));
        Self { name, child, output, errors }
    }

    /// The process's number.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Its standard output so far.
    pub fn bytes(&self) -> Vec<u8> {
        fs::read(&self.output).unwrap()
    }

    /// The finished lines of its standard output so far.
    pub fn lines(&self) -> Vec<String> {
        let bytes = self.bytes();
        let text = String::from_utf8_lossy(&bytes);
        text.split_inclusive('\n')
            .filter_map(|line| line.strip_suffix('\n'))
            .map(Into::into)
            .collect()
    }

    /// Its standard error so far.
    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.errors).unwrap()).into_owned()
    }

    /// Whether it has not ended yet.
    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// [`wait_for`], but fails at once if the program ends first.
    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        wait_for(what, || {
            let was_running = self.is_running();
            let found = look(self);
            assert!(found.is_some() || was_running, "{} ended before {what}", self.name);
            found
        })
    }

    /// Waits until it ends by itself.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_for(&format!("{} to end", self.name), || self.child.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if thread::panicking() {
            let output = String::from_utf8(self.bytes()).ok().filter(|text| !text.contains('\0'));
            eprintln!("--- {}\n{}{}", self.name, output.unwrap_or_default(), self.errors());
        }
    }
}
