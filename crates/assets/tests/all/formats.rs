use coinop_animation::Animation;
use coinop_assets::{Asset, Assets, Load};
use coinop_canvas::{Canvas, Color, Font, Sprite};
use coinop_mixer::{Config, Mixer, Playable, Renderer};
use coinop_sound::{Bits, Sound, Stream};
use coinop_synth::{Synthesizer, Tune};
use coinop_tilemap::{Map, Project};

use crate::{Folder, messages};

const MAP: &str = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">
 <tileset firstgid="1" source="..\Art\Tiles.tsx"/>
 <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer>
</map>"#;
const TILESET: &str = r#"<tileset name="t" tilewidth="4" tileheight="4" tilecount="1" columns="1">
 <image source="tiles.png" width="4" height="4"/>
</tileset>"#;
const SHEET: &str = r#"{
 "frames": [{ "frame": { "x": 0, "y": 0, "w": 4, "h": 4 }, "duration": 250,
   "spriteSourceSize": { "x": 0, "y": 0, "w": 4, "h": 4 }, "sourceSize": { "w": 4, "h": 4 } }],
 "meta": { "image": "tiles.png" }
}"#;
const BITMAP_FONT: &str = "common lineHeight=4 base=4
page id=0 file=tiles.png
char id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5";
const SYNTHESIZER: &str = r#"length = 4410
sources = [{ kind = "sound", sound = "../sounds/level.wav" }]"#;

fn png(color: Color) -> Vec<u8> {
    let mut canvas = Canvas::new(4, 4);
    canvas.fill(color);
    canvas.to_png().unwrap()
}

/// A tenth of a second of one value.
fn wav(level: f32) -> Vec<u8> {
    Sound::mono(vec![level; 4410], 44_100).to_wav(Bits::Float).unwrap()
}

fn game() -> Folder {
    let folder = Folder::with(&[
        ("levels/cave.tmx", MAP),
        ("art/tiles.tsx", TILESET),
        ("art/sheet.json", SHEET),
        ("art/small.fnt", BITMAP_FONT),
        ("music/theme.mml", "\u{feff}t120\r\no4 a1"),
        ("music/hum.toml", SYNTHESIZER),
        ("prices.json", r#"{ "frames": 3 }"#),
    ]);
    folder.save("art/tiles.png", png(Color::RED));
    folder.save("sounds/level.wav", wav(0.25));
    folder
}

fn color_of(map: &Map) -> Option<Color> {
    map.to_picture().unwrap().pixel(1, 1)
}

/// The left channel of the second half of the next second.
fn listen(renderer: &mut Renderer, mixer: &Mixer) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * mixer.rate() as usize];
    renderer.render(&mut samples);
    samples[samples.len() / 2..].iter().copied().step_by(2).collect()
}

#[test]
fn each_kind_of_file_loads_with_those_that_it_refers_to() {
    let folder = game();
    let assets = folder.assets();
    assert_eq!(assets.check(), []);
    assert_eq!(color_of(&assets.get::<Map>("levels/cave.tmx")), Some(Color::RED));
    assert_eq!(assets.get::<Sprite>("art/tiles.png").width(), 4);
    assert_eq!(assets.get::<Animation>("art/sheet.json").frame_seconds(0), Some(0.25));
    assert_eq!(assets.get::<Font>("art/small.fnt").pixel_size(), Some(4.0));
    assert_eq!(assets.get::<Sound>("sounds/level.wav").samples(), [0.25; 4410]);
    assert_eq!(assets.get::<Stream>("sounds/level.wav").seconds(), Some(0.1));
    assert_eq!(assets.get::<Tune>("music/theme.mml").seconds(), 2.0);
    assert!(assets.get::<Synthesizer>("music/hum.toml").sound().samples()[2000] > 0.1);
}

#[test]
fn the_check_names_every_broken_file_and_those_that_need_it() {
    let folder = game();
    folder.save("art/tiles.png", &png(Color::RED)[..40]);
    folder.save("sounds/level.wav", &wav(0.25)[..9000]);
    folder.save("music/theme.mml", "c d ?");
    folder.save("title.ttf", "no font");
    folder.save("hero.aseprite", "no animation");
    folder.save("music/hum.toml", SYNTHESIZER.replace("level.wav", "gone.wav"));
    let errors = folder.assets().check();
    let paths: Vec<_> = errors.iter().map(|error| error.path.as_str()).collect();
    #[rustfmt::skip]
    assert_eq!(paths, [
        "art/sheet.json", "art/small.fnt", "art/tiles.png", "hero.aseprite", "levels/cave.tmx",
        "music/hum.toml", "music/theme.mml", "sounds/level.wav", "title.ttf",
    ]);
    assert!(errors[4].cause.contains("tiles.png"), "{}", errors[4]);
    assert!(errors[5].cause.contains("gone.wav"), "{}", errors[5]);
    assert!(errors.iter().all(|error| !error.cause.starts_with(&error.path)), "{errors:?}");
}

#[test]
fn every_type_has_a_placeholder() {
    fn missing<T: Load>() -> Asset<T> {
        Assets::default().get("gone")
    }
    assert_eq!(missing::<Sprite>().width(), 16);
    assert!(missing::<Font>().has_glyph('a'));
    assert_eq!(missing::<Animation>().frame_count(), 1);
    assert_eq!(missing::<Project>().levels()[0].layers().len(), 0);
    assert_eq!(missing::<Stream>().seconds(), Some(0.1));
    for sound in [missing::<Tune>().sound(), missing::<Synthesizer>().sound()] {
        assert!(sound.frames() > 0 && sound.samples().iter().all(|&sample| sample == 0.0));
    }
}

#[cfg(feature = "modules")]
#[test]
fn a_module_loads_and_keeps_time_in_an_offline_mixer() {
    let folder = Folder::with(&[("song.xm", "Extended Module: and no more")]);
    let assets = folder.assets();
    assert!(assets.check()[0].cause.contains("damaged"));
    let (mixer, mut renderer) = Mixer::new(Config::default().offline(true));
    let music = mixer.play_tune(&assets.get::<coinop_sound::Module>("song.xm"), 1.0);
    // The placeholder is silent, and its rows last 0.12 s.
    assert!(listen(&mut renderer, &mixer).iter().all(|&sample| sample == 0.0));
    assert_eq!(music.row(), 8);
}

#[cfg(feature = "soundfont")]
#[test]
fn without_its_sound_font_a_tune_is_played_by_the_synth() {
    let folder = Folder::with(&[("bank.sf2", "no bank"), ("theme.mml", "@40 a")]);
    let assets = folder.assets();
    assert_eq!(assets.check()[0].cause, "not a SoundFont 2 file");
    let tune = assets.get::<Tune>("theme.mml");
    let played = tune.with_sound_font(&assets.get::<coinop_synth::SoundFont>("bank.sf2")).sound();
    assert!(played.samples().iter().step_by(2).eq(tune.sound().samples()));
}

#[cfg(feature = "sfxr")]
#[test]
fn sfxrs_parameters_load_as_a_sound_and_are_checked() {
    let json = r#"{ "wave_type": 0, "p_base_freq": 0.3, "p_env_sustain": 0, "p_env_decay": 0.5 }"#;
    let folder = Folder::with(&[("coin.json", json), ("hit.json", &json.replace("0.3", "30"))]);
    let assets = folder.assets();
    assert_eq!(assets.get::<Sound>("coin.json").frames(), 25_002);
    assert_eq!(Vec::from_iter(assets.check().into_iter().map(|it| it.path)), ["hit.json"]);
}

#[test]
fn a_map_shows_its_tilesets_new_picture_but_never_half_of_it() {
    let folder = game();
    let assets = folder.assets();
    let map: Asset<Map> = assets.get("levels/cave.tmx");
    let blue = png(Color::BLUE);
    // The last twelve bytes only mark the end.
    for length in 0..blue.len() - 12 - 8 {
        folder.save("art/tiles.png", &blue[..length]);
        assert_eq!(messages(assets.reload().into_iter().filter_map(Result::err)).len(), 1);
        assert_eq!(color_of(&map), Some(Color::RED));
    }
    folder.save("art/tiles.png", blue);
    assets.reload();
    assert_eq!(color_of(&map), Some(Color::BLUE));
}

#[cfg(debug_assertions)]
#[test]
fn a_saved_sound_reaches_kept_cues_and_the_music_that_plays() {
    let folder = game();
    let assets = folder.assets();
    let cue = assets.get::<Sound>("sounds/level.wav").gain(0.5).looped();
    let (mixer, mut renderer) = Mixer::new(Config::default());
    let music = mixer.play_music(&cue);
    mixer.refresh_music();
    let before = listen(&mut renderer, &mixer)[0];
    assert!(before > 0.05 && !music.is_finished());

    folder.save("sounds/level.wav", wav(-0.5));
    assets.reload();
    mixer.refresh_music();
    assert!((listen(&mut renderer, &mixer)[0] / before + 2.0).abs() < 0.01);

    mixer.stop_music(0.0);
    mixer.play(&cue);
    assert!((listen(&mut renderer, &mixer)[0] / before + 2.0).abs() < 0.01);
}

#[cfg(debug_assertions)]
#[test]
fn a_saved_tune_takes_the_place_of_the_one_that_plays() {
    let folder = game();
    let assets = folder.assets();
    let (mixer, mut renderer) = Mixer::new(Config::default());
    mixer.play_tune(&assets.get::<Tune>("music/theme.mml"), 0.5);
    for (octave, hz) in [(5, 880), (3, 220)] {
        folder.save("music/theme.mml", format!("t120 o{octave} a1"));
        assets.reload();
        let samples = listen(&mut renderer, &mixer);
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert!((2 * rises).abs_diff(hz) <= 4, "{rises} periods in half a second");
    }
}
