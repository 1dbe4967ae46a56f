//! The same benchmark, built with `target-cpu=native` and run as a child of the plain build.
//!
//! Both run the same `main`, so they come to the same races in the same order. Only one of them
//! works at a time. In a race, the child reads a line: a contestant's number, which it times once,
//! or `next`, which lets it go on to the next race. It ends when its input does.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard};

/// The variable in which `cargo xtask bench` gives the path of the native build.
const PROGRAM: &str = "COINOP_BENCH_NATIVE";
/// The variable that tells the native build that it is the child.
const IS_CHILD: &str = "COINOP_BENCH_CHILD";
/// What sets the child's answers apart from all else that its `main` prints.
const ANSWER: &str = "harness answers: ";
const NEXT: &str = "next";

static NATIVE: Mutex<Option<Native>> = Mutex::new(None);

pub(crate) struct Native {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Native {
    /// Lets the native build, if there is one, run up to the race of this title.
    pub(crate) fn join(title: &str) -> MutexGuard<'static, Option<Self>> {
        let mut native = NATIVE.lock().unwrap();
        match &mut *native {
            Some(native) => native.ask(NEXT),
            None => *native = Self::start(),
        }
        if let Some(native) = &mut *native {
            assert_eq!(native.answer(), title, "the two builds have come to different races");
        }
        native
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.child.id()
    }

    /// The seconds that one run of a contestant takes in the native build.
    pub(crate) fn time(&mut self, contestant: usize) -> f64 {
        self.ask(&contestant.to_string());
        self.answer().parse().unwrap()
    }

    fn start() -> Option<Self> {
        let mut command = Command::new(env::var_os(PROGRAM)?);
        command.args(env::args_os().skip(1)).env(IS_CHILD, "1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("the native build does not start");
        let output = BufReader::new(child.stdout.take().unwrap());
        Some(Self { child, output })
    }

    fn ask(&mut self, request: &str) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(format!("{request}\n").as_bytes()).expect("the native build has ended");
    }

    fn answer(&mut self) -> String {
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        let answer = lines.find_map(|line| Some(line.split_once(ANSWER)?.1.to_owned()));
        answer.expect("the native build has ended")
    }
}

pub(crate) fn is_child() -> bool {
    env::var_os(IS_CHILD).is_some()
}

/// The child's part in one race.
pub(crate) fn serve(title: &str, mut time: impl FnMut(usize) -> f64) {
    println!("{ANSWER}{title}");
    for request in io::stdin().lines().map(Result::unwrap) {
        if request == NEXT {
            return;
        }
        println!("{ANSWER}{}", time(request.parse().unwrap()));
    }
    process::exit(0);
}
