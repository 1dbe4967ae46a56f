use coinop_scene::{Dialog, Host, Next, Scene, Stack};

#[derive(Default)]
struct Log {
    updated: String,
    changes: u32,
    next: Option<Next<Log>>,
}

struct Picture(f32, Vec<String>);

impl Host for Log {
    type Frame<'a> = Picture;

    fn alpha<'f>(frame: &'f mut Self::Frame<'_>) -> &'f mut f32 {
        &mut frame.0
    }

    fn scene_changed(&mut self) {
        self.changes += 1;
    }
}

struct Letter(char);

impl Scene<Log> for Letter {
    fn update(&mut self, log: &mut Log) -> Next<Log> {
        log.updated.push(self.0);
        log.next.take().unwrap_or(Next::Stay)
    }

    fn render(&self, Picture(alpha, drawn): &mut Picture) {
        drawn.push(format!("{}{alpha}", self.0));
    }

    fn overlay(&self, Picture(alpha, drawn): &mut Picture) {
        drawn.push(format!("{}{alpha}", self.0.to_uppercase()));
    }
}

fn stack_of(letters: &str) -> (Stack<Log>, Log) {
    let mut stack = Stack::new();
    letters.chars().for_each(|letter| stack.push(Letter(letter)));
    (stack, Log::default())
}

fn drawn(stack: &Stack<Log>) -> String {
    let mut picture = Picture(0.5, Vec::new());
    stack.draw(&mut picture);
    picture.1.join(" ")
}

#[test]
fn only_the_top_moves_and_overlays_follow_all_worlds() {
    let (mut stack, mut log) = stack_of("ab");
    stack.update(&mut log);
    assert_eq!(log.updated, "b");
    assert_eq!(drawn(&stack), "a1 b0.5 A1 B0.5");
}

#[test]
fn an_uncovered_scene_stands_still_until_its_next_step() {
    let (mut stack, mut log) = stack_of("ab");
    log.next = Some(Next::Pop);
    stack.update(&mut log);
    assert_eq!((drawn(&stack).as_str(), log.changes), ("a1 A1", 1));
    stack.update(&mut log);
    assert_eq!(drawn(&stack), "a0.5 A0.5");
}

#[test]
fn replace_ends_all_scenes_and_pop_stops_at_none() {
    let (mut stack, mut log) = stack_of("abc");
    log.next = Some(Next::replace(Letter('d')));
    stack.update(&mut log);
    assert_eq!((stack.len(), stack.find::<Letter>().unwrap().0), (1, 'd'));
    assert!(stack.pop().is_some() && stack.pop().is_none() && stack.top().is_none());
}

#[test]
fn a_stack_in_a_stack_passes_quit_on_and_leaves_when_empty() {
    let (mut outer, mut log) = stack_of("a");
    outer.push(stack_of("b").0);
    log.next = Some(Next::Quit);
    assert!(matches!(outer.update(&mut log), Next::Quit));
    log.next = Some(Next::Pop);
    (0..3).for_each(|_| drop(outer.update(&mut log)));
    assert_eq!(log.updated, "bba");
}

#[test]
fn a_change_from_another_thread_waits_for_the_next_step() {
    let (mut stack, mut log) = stack_of("a");
    let poster = stack.poster();
    std::thread::spawn(move || poster.post(|_| Next::push(Letter('b')))).join().unwrap();
    assert_eq!(stack.len(), 1);
    stack.update(&mut log);
    assert_eq!(log.updated, "b");
}

#[test]
fn a_dialog_hands_its_answer_to_the_scene_that_asked() {
    struct AskLetter;
    impl Dialog<Log> for AskLetter {
        type Answer = char;
        fn update(&mut self, _: &mut Log) -> Option<char> {
            Some('z')
        }
    }
    let (mut stack, mut log) = stack_of("ab");
    log.next = Some(Next::ask(AskLetter, |asker: &mut Letter, _, letter| {
        asker.0 = letter;
        Next::Stay
    }));
    (0..3).for_each(|_| drop(stack.update(&mut log)));
    assert_eq!((log.updated.as_str(), stack.len()), ("bz", 2));
}

/// Stays open for so many updates.
struct Countdown(u32);

impl Dialog<Log> for Countdown {
    type Answer = ();

    fn update(&mut self, _: &mut Log) -> Option<()> {
        self.0 -= 1;
        (self.0 == 0).then_some(())
    }
}

fn ask(steps: u32, mark: char) -> Next<Log> {
    Next::ask(Countdown(steps), move |asker: &mut Letter, _, ()| {
        asker.0 = mark;
        Next::Stay
    })
}

#[test]
fn an_answer_reaches_its_scene_under_another_dialog_which_can_be_looked_into() {
    let (mut stack, mut log) = stack_of("a");
    stack.apply(ask(9, 'x'), &mut log);
    stack.apply(ask(1, 'y'), &mut log);
    stack.update(&mut log);
    assert_eq!(stack.find::<Letter>().unwrap().0, 'y');
    assert_eq!(stack.find::<Countdown>().unwrap().0, 9);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "Letter takes the answer")]
fn an_answer_for_no_scene_stops_a_debug_build() {
    let (mut stack, mut log) = stack_of("");
    stack.apply(ask(1, 'x'), &mut log);
    stack.update(&mut log);
}

#[test]
fn the_main_scene_is_kept_from_its_end_until_the_next_one_comes() {
    let (mut stack, mut log) = stack_of("ab");
    let letter = std::any::TypeId::of::<Letter>();
    stack.keep(letter);
    stack.apply(Next::Pop, &mut log);
    assert!(stack.kept().is_none(), "another one is still on the stack");
    stack.apply(Next::replace(Stack::new()), &mut log);
    assert!(stack.find::<Letter>().is_none() && stack.latest(letter).is_some());
    assert_eq!(drawn(&stack), "");
    stack.push(Letter('c'));
    assert!(stack.kept().is_none());
}
