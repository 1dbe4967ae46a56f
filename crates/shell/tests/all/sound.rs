use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::input::Button::*;
use coinop_shell::input::Event;
use coinop_shell::mixer::Sound;

/// The loudest sample, once menu sounds and ramps are over.
fn level(player: &mut Player) -> f32 {
    player.step(10);
    player.listen(1).samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn pause_and_focus_hold_sound_each_for_its_own_reason() {
    let mut player = playing();
    player.press(ROLL);
    let full = level(&mut player);
    assert!(full > 0.1);
    player.handle(Event::FocusLost);
    assert_eq!(level(&mut player), 0.0);
    player.handle(Event::FocusGained);
    player.step(200);
    assert_eq!(level(&mut player), 0.0, "still paused");
    player.press(Down);
    assert!(player.listen(1).samples().iter().any(|sample| *sample != 0.0), "menus are heard");
    player.press(Escape);
    assert_eq!(level(&mut player), full);
}

#[test]
fn the_options_set_the_volume_and_mute() {
    let mut player = playing();
    player.press(ROLL);
    let full = level(&mut player);
    click_all(&mut player, &["game-options", "options-sound"]);
    press_all(&mut player, &[Down, Down, Down]);
    press_all(&mut player, &[Left; 10]);
    assert_says(&mut player, "50%");
    player.press(Escape);
    assert!((level(&mut player) / full - 0.25).abs() < 1e-3);
    click_all(&mut player, &["game-options", "options-sound", "options-mute", "dialog-close"]);
    assert_eq!(level(&mut player), 0.0);
}

#[test]
fn the_title_plays_its_music_and_not_the_demo() {
    assert_eq!(level(&mut Headless::new(game())), 0.0);
    let hum =
        |audio: &coinop_shell::mixer::Mixer| audio.play_music(Sound::mono(vec![0.5; 1000], 44_100));
    let mut player = Headless::new(game().title_music(hum));
    assert!(level(&mut player) > 0.2);
    player.press(F2);
    assert_eq!(level(&mut player), 0.0);
}

#[cfg(feature = "speech")]
#[test]
fn menus_speak_in_every_language_once_asked_to() {
    use coinop_shell::storage::Storage;
    let mut heard = Vec::new();
    for language in ["en", "de", "fr", "es", "it"] {
        let mut player =
            Headless::start(game().spoken_menus(), &["--lang", language], &Storage::in_memory())
                .unwrap();
        press_all(&mut player, &[F2, Escape, Down]);
        assert_eq!(level(&mut player), 0.0);
        player.press(F9);
        player.step(300);
        player.press(Up);
        player.step(5);
        let speech = player.listen(30).samples().to_vec();
        assert!(
            speech.iter().any(|sample| *sample > 0.1) && !heard.contains(&speech),
            "{language}"
        );
        heard.push(speech);
    }
}
