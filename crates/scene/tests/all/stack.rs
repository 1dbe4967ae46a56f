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
