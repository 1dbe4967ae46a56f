//! Damaged files give an error or a map that can be used. `COINOP_FUZZ_SECONDS` makes it go on for
//! longer.

use std::time::Instant;

use coinop_canvas::Canvas;
use coinop_tilemap::{Map, Project};

use crate::files::{png, reader};
use crate::tiled::layers::PACKED;
use crate::tiled::objects::{GUARD_JSON, GUARD_XML, SHAPES, TEMPLATE};
use crate::tiled::{TILESET, csv, tmj, tmx};
use crate::{atlas, ldtk};

const ROUNDS: u64 = 1500;
const NUMBERS: [&str; 10] =
    ["0", "1", "-1", "9999", "1e38", "1e-38", "65535", "2147483647", "-2147483648", "4294967295"];

fn damage(bytes: &mut Vec<u8>, random: &mut fastrand::Rng) {
    let at = random.usize(..bytes.len());
    let digit = bytes[at..].iter().position(u8::is_ascii_digit).map(|past| at + past);
    let (at, cut, put) = match (random.u8(..6), digit) {
        (0, _) => (at, 1, vec![random.u8(..128)]),
        (1, _) => (at, random.usize(..9), Vec::new()),
        (2, _) | (_, None) => {
            let piece = bytes[random.usize(..bytes.len())..].iter().take(random.usize(1..40));
            (at, 0, piece.copied().collect())
        }
        (_, Some(digit)) => (digit, 1, NUMBERS[random.usize(..NUMBERS.len())].into()),
    };
    bytes.splice(at..(at + cut).min(bytes.len()), put);
}

fn use_all_of(map: &Map) {
    map.draw(&mut Canvas::new(24, 24), 0.12);
    drop(map.ground());
    for object in map.objects() {
        assert!(object.position.is_finite());
        drop(object.properties.parse::<serde_json::Value>().unwrap());
    }
}

/// Damages the files, of which the first is the map.
fn mutate(good: &[(&str, &str)]) {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let mut good: Vec<_> = good.iter().map(|&(path, text)| (path, Vec::from(text))).collect();
    good.push(("art/atlas.png", png(&atlas())));
    let start = Instant::now();
    let mut outcomes = [0; 2];
    for seed in (0..).take_while(|&seed| seed < ROUNDS || start.elapsed().as_secs() < seconds) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut files = good.clone();
        for _ in 0..random.usize(1..4) {
            let index = if random.bool() { 0 } else { random.usize(..files.len()) };
            damage(&mut files[index].1, &mut random);
        }
        let result = Project::load(files[0].0, &mut reader(&files));
        outcomes[usize::from(result.is_ok())] += 1;
        match result {
            Ok(project) => project.levels().iter().for_each(use_all_of),
            Err(error) => assert!(!error.cause.is_empty(), "seed {seed}"),
        }
    }
    println!("refused and accepted: {outcomes:?}");
    assert!(outcomes.iter().all(|&count| count > ROUNDS / 50), "{outcomes:?}");
}

#[test]
fn tmx_survives_mutation() {
    let mut body = format!("<group offsetx=\"1\" parallaxx=\"2\">{GUARD_XML}{SHAPES}</group>");
    for (name, data) in PACKED {
        body += &format!(
            r#"<layer><data encoding="base64" compression="{name}">{data}</data></layer>"#
        );
    }
    body += &csv("", r#"<chunk x="-1" y="0" width="2" height="1">2,536870915</chunk>"#);
    body += r#"<objectgroup><object template="../art/kit/gem.tx" y="9" rotation="3"/></objectgroup>
        <imagelayer repeatx="1" offsety="2"><image source="../art/atlas.png"/></imagelayer>"#;
    let tileset = TILESET.replace("name=\"set\"", r#"margin="0" spacing="0""#);
    for attributes in
        [r#"orientation="isometric""#, r#"orientation="hexagonal" hexsidelength="4" infinite="1""#]
    {
        let map = tmx(attributes, &body);
        mutate(&[("levels/a.tmx", &map), ("art/set.tsx", &tileset), ("art/kit/gem.tx", TEMPLATE)]);
    }
}

#[test]
fn tmj_survives_mutation() {
    let tiles = r#"{"type":"tilelayer","width":2,"height":2,"offsetx":1,"data":[1,0,3,8]}"#;
    mutate(&[("levels/a.tmj", &tmj(&format!("{tiles},{GUARD_JSON}"))), ("art/set.tsx", TILESET)]);
}

#[test]
fn ldtk_survives_mutation() {
    let project = ldtk::PROJECT.replace(r#""__opacity":1"#, r#""__opacity":0.5"#);
    mutate(&[("maps/w.ldtk", &project), ("maps/w/End.ldtkl", ldtk::LEVEL)]);
}
