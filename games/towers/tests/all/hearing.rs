use coinop::i18n_texts::TextFile;
use coinop::prelude::*;
use towers::picture::square;
use towers::rules::Event;
use towers::sound::music;

use crate::{new_game, order, site, world};

fn level(samples: impl Iterator<Item = f32>) -> f32 {
    let squares: Vec<f32> = samples.map(|sample| sample * sample).collect();
    (squares.iter().sum::<f32>() / squares.len() as f32).sqrt()
}

fn side(sound: &Sound, channel: usize) -> impl Iterator<Item = f32> {
    sound.samples().iter().copied().skip(channel).step_by(2)
}

fn silence(game: &mut Headless<towers::Towers>, buses: &[Bus]) {
    for &bus in buses {
        game.context().audio.set_bus_gain(bus, 0.0);
    }
}

#[test]
fn a_shot_is_heard_from_its_tower_s_side() {
    for (road_index, near, far) in [(3, 0, 1), (48, 1, 0)] {
        let mut game = new_game();
        silence(&mut game, &[Bus::Music, Bus::Interface]);
        let tile = site(world(&game), road_index);
        order(&mut game, tile, 0);
        game.press(towers::CALL);
        game.step(150);
        assert!(game.step_until(3000, |game| world(game).shots.iter().any(|shot| shot.age == 1)));
        let shot = game.listen(10);
        assert!(level(side(&shot, near)) > 1.5 * level(side(&shot, far)), "{tile:?}");
        assert!(level(side(&shot, near)) > 0.01);
    }
}

#[test]
fn a_volley_is_no_louder_than_one_shot_and_no_two_shots_are_alike() {
    let hear = |volleys: &[usize]| {
        let (mixer, mut renderer) = Mixer::new(Default::default());
        let mut world = towers::rules::World::new(1, Default::default());
        world.order(site(&world, 3), towers::rules::Order::Build(towers::rules::TowerKind::Archer));
        let mut soundtrack = towers::sound::Soundtrack::start(&mixer, &world);
        mixer.stop(Bus::Music);
        renderer.render(&mut [0.0; 8820]);
        Vec::from_iter(volleys.iter().map(|&shots| {
            soundtrack.follow(&mixer, &world, &vec![Event::Fired(world.towers[0].clone()); shots]);
            let mut samples = vec![0.0; 2 * 22_050];
            renderer.render(&mut samples);
            samples
        }))
    };
    let heard = hear(&[1, 1, 10]);
    let levels = Vec::from_iter(heard.iter().map(|samples| level(samples.iter().copied())));
    assert!(levels[0] > 0.001 && levels[2] < 1.3 * levels[0], "{levels:?}");
    assert!(heard[0] != heard[1]);
}

#[test]
fn the_march_fades_in_as_the_waltz_fades_out() {
    let mut game = new_game();
    silence(&mut game, &[Bus::Effects]);
    game.step(120);
    let waltz = game.context().audio.music();
    game.press(towers::CALL);
    let levels = [(); 4].map(|()| level(side(&game.listen(15), 0)));
    assert!(!waltz.is_finished() && levels.iter().all(|&level| level > 0.01), "{levels:?}");
    game.step(40);
    assert!(waltz.is_finished() && !game.context().audio.music().is_finished());
}

#[test]
fn the_march_is_louder_and_brighter_with_the_danger_and_never_clips() {
    let [safe, dire] = [0.0, 1.0].map(|danger| {
        let (controllers, source) = music::battle().unwrap().start();
        controllers.set(music::DANGER, danger).unwrap();
        Sound::render(source, 4 * 44_100)
    });
    let loudness = |sound| level(side(sound, 0));
    let treble = |sound| level(side(sound, 0).zip(side(sound, 0).skip(1)).map(|(a, b)| a - b));
    assert!(loudness(&dire) > 1.2 * loudness(&safe));
    assert!(treble(&dire) / loudness(&dire) > 1.5 * treble(&safe) / loudness(&safe));
    assert!(dire.samples().iter().all(|sample| sample.abs() < 0.8));
}

#[test]
fn the_menu_on_a_tile_is_read_aloud_for_those_who_ask() {
    let [plain, spoken] = [false, true].map(|asks| {
        let mut game = new_game();
        if asks {
            game.click("game-spoken-menus");
        }
        silence(&mut game, &[Bus::Music]);
        game.step(300);
        game.press(Button::Enter);
        game.step(20);
        level(side(&game.listen(30), 0))
    });
    assert!(plain < 0.001 && spoken > 0.02, "{plain}, {spoken}");
}

#[test]
fn the_tile_menu_is_spoken_from_its_phonemes() {
    let level_after_speaking = |texts: &str| {
        let mut game = new_game();
        silence(&mut game, &[Bus::Music, Bus::Effects]);
        game.context().texts.add(&TextFile::new("en.ftl", texts));
        game.press(Button::F9);
        game.click_at(square(site(world(&game), 3)).center());
        game.step(240);
        level(side(&game.listen(30), 0))
    };
    assert!(level_after_speaking("") < 0.001);
    for id in ["build", "build-cannon"] {
        let long = format!("{id} = Short\n    .phonemes = {}", "l aa1 ".repeat(40));
        assert!(level_after_speaking(&long) > 0.01, "{id}");
    }
}
