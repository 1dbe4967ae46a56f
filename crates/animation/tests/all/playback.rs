use coinop_animation::canvas::{Canvas, Color, Rect, Sheet, Sprite};
use coinop_animation::{Animation, Clip, Direction, Playback};

/// Frames of a tenth of a second, with this clip as `it`.
fn art(frames: u32, clip: Clip) -> Animation {
    let picture = Sprite::from_fn(frames, 1, |_, _| Color::WHITE).unwrap();
    Animation::from_sheet(&Sheet::new(picture, 1, 1).unwrap(), 0.1).with_clip("it", clip).unwrap()
}

/// The frames of ten steps, with `.` once it has finished.
fn shown(art: &Animation, play: fn(&mut Playback, &str, f32)) -> String {
    let mut playback = Playback::default();
    let mut last = None;
    let step = |_| {
        play(&mut playback, "it", 0.1);
        if playback.is_finished(art) {
            assert_eq!(playback.frame(art), last, "it stays on its last picture");
            return ".".into();
        }
        last = playback.frame(art);
        last.unwrap().to_string()
    };
    (0..10).map(step).collect()
}

#[test]
fn clips_play_in_their_direction_and_as_often_as_they_repeat() {
    #[rustfmt::skip]
    let cases = [
        (Direction::Forward,         0, "1231231231", "123......."),
        (Direction::Forward,         2, "123123....", "123123...."),
        (Direction::Reverse,         0, "3213213213", "321......."),
        (Direction::PingPong,        0, "1232123212", "12321....."),
        (Direction::PingPong,        1, "123.......", "123......."),
        (Direction::PingPong,        3, "1232123...", "1232123..."),
        (Direction::PingPongReverse, 2, "32123.....", "32123....."),
    ];
    for (direction, repeat, played, played_once) in cases {
        let art = art(5, Clip::new(1..=3).direction(direction).repeat(repeat));
        assert_eq!(shown(&art, Playback::play), played);
        assert_eq!(shown(&art, Playback::play_once), played_once);
    }
    let still = art(5, Clip::new([4]).direction(Direction::PingPong).repeat(2));
    assert_eq!(shown(&still, Playback::play), "44........");
    let slow = art(5, Clip::new([4, 0]).seconds_per_frame(0.3));
    assert_eq!(shown(&slow, Playback::play), "4440004440");
}

#[test]
fn a_frame_lasts_a_whole_number_of_steps_at_any_rate_that_divides_it() {
    let art = art(2, Clip::new(0..2));
    for rate in [10, 30, 50, 60, 120] {
        let mut playback = Playback::default();
        for step in 0..10 * rate {
            playback.play("it", 1.0 / rate as f32);
            assert_eq!(playback.frame(&art), Some(step / (rate / 10) % 2), "{rate}: {step}");
        }
    }
}

#[test]
fn an_event_comes_once_when_its_frame_begins_even_if_that_is_skipped() {
    let art = art(3, Clip::new(0..3)).with_event("a", 0).unwrap().with_event("b", 1).unwrap();
    let mut playback = Playback::default();
    let mut step = |seconds| {
        playback.play("it", seconds);
        playback.events(&art).collect::<String>()
    };
    let steps = [0.05, 0.05, 0.0, 0.05, 0.05, 0.3, 3000.0, f32::NAN, -1.0];
    assert_eq!(steps.map(&mut step), ["a", "", "", "b", "", "ab", "ab", "", ""]);
    playback.restart();
    playback.play("it", 0.5);
    assert_eq!(playback.events(&art).collect::<String>(), "a");
}

#[test]
fn a_playback_goes_on_after_saving_and_with_other_art() {
    let mut playback = Playback::default();
    for _ in 0..8 {
        playback.play("it", 0.1);
    }
    let playback: Playback =
        serde_json::from_str(&serde_json::to_string(&playback).unwrap()).unwrap();
    assert_eq!(playback.frame(&art(9, Clip::new(0..9))), Some(7));
    assert_eq!(playback.frame(&art(2, Clip::new(0..2))), Some(1));
}

#[test]
fn a_missing_clip_is_named_on_the_screen_and_in_the_error() {
    let art = art(2, Clip::new(0..2));
    let mut playback = Playback::default();
    playback.play("rnu", 0.1);
    assert!(playback.is_finished(&art));

    let mut canvas = Canvas::new(60, 60);
    let body = Rect::new(20.0, 20.0, 9.0, 9.0);
    assert_eq!(canvas.transcribe(|canvas| playback.draw(canvas, &art, body)), [r#"no clip "rnu""#]);
    assert_eq!(canvas.pixel(25, 25), Some(Color::rgb(255, 0, 255)));
    let error = art.clip("rnu").unwrap_err().to_string();
    assert_eq!(error, r#"there is no clip "rnu"; the animation has ["it"]"#);
}

#[test]
fn clips_and_events_on_frames_that_do_not_exist_are_refused() {
    let art = || art(2, Clip::new(0..2));
    assert!(art().with_clip("far", Clip::new(0..3)).unwrap_err().to_string().contains("frame 2"));
    assert!(art().with_clip("none", Clip::new([])).is_err());
    assert!(art().with_event("far", 2).is_err());
    assert!(Animation::from_frames([]).is_err());
}

#[test]
fn the_picture_and_its_slices_stand_on_the_body_and_mirror_about_it() {
    let picture = Sprite::from_art("#...\n##.#", &[('#', Color::WHITE)]).unwrap();
    let plain = Animation::from_frames([(picture, 0.1)]).unwrap();
    let sliced = plain.clone().with_slice("body", 0, Rect::new(0.0, 0.0, 2.0, 2.0));
    let sliced = sliced.with_slice("sword", 0, Rect::new(3.0, 1.0, 1.0, 1.0));
    let body = Rect::new(3.0, 1.0, 2.0, 1.0);
    let bottom_row = |playback: &Playback, art| {
        let mut canvas = Canvas::new(8, 2);
        playback.draw_with(&mut canvas, art, body, |sprite| sprite.tinted(Color::RED));
        let letter = |x| if canvas.pixel(x, 1) == Some(Color::RED) { '#' } else { '.' };
        (0..8).map(letter).collect::<String>()
    };

    let mut playback = Playback::default();
    assert_eq!(bottom_row(&playback, &plain), "..##.#..");
    assert_eq!(bottom_row(&playback, &sliced), "...##.#.");
    assert_eq!(playback.slice(&sliced, "sword", body), Some(Rect::new(6.0, 1.0, 1.0, 1.0)));
    playback.face(-3.0);
    playback.face(0.0);
    assert_eq!(bottom_row(&playback, &sliced), ".#.##...");
    assert_eq!(playback.slice(&sliced, "sword", body), Some(Rect::new(1.0, 1.0, 1.0, 1.0)));
}

#[test]
fn an_animation_can_be_shared_between_threads() {
    let art = art(2, Clip::new(0..2));
    let art = std::sync::Arc::new(art);
    assert_eq!(std::thread::spawn(move || art.frame_count()).join().unwrap(), 2);
}

#[test]
fn a_clip_can_be_taken_up_at_any_time() {
    let art = art(5, Clip::new(1..=3)).with_event("beat", 2).unwrap();
    let frames = [0.0, 0.15, 0.25, 0.35, 3600.15].map(|time| Playback::at("it", time).frame(&art));
    assert_eq!(frames, [1, 2, 3, 1, 2].map(Some));

    let mut playback = Playback::at("it", 0.15);
    assert_eq!(playback.events(&art).count(), 0);
    playback.play("it", 0.1);
    assert_eq!(playback.frame(&art), Some(3));
}
