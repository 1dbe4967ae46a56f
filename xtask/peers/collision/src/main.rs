//! The broad phase against an R-tree, and what moving and cloning cost on a large map.

use std::process::ExitCode;

use coinop_collision::math::{Grid, Random, Rect, Vec2};
use coinop_collision::{BroadPhase, Ground, Tile};
use harness::{Race, Report, Unit};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

const MOVERS: usize = 10_000;

fn main() -> ExitCode {
    let mut report = Report::default();
    for (crowd, is_a_line) in [("in a square", false), ("in a line", true)] {
        let [few, many, _] = [1_000, MOVERS, 100_000].map(|count| pairs(crowd, is_a_line, count));
        let what = format!("{crowd}: time a mover among 10,000 / among 1,000");
        report.at_most(&what, many / few, 2.0);
    }
    slides(&mut report);
    report.finish()
}

/// Boxes that are as dense whatever their number. One in a hundred is large.
fn movers(count: usize, is_a_line: bool) -> Vec<Rect> {
    let mut random = Random::new(1);
    let area = count as f32 * 1000.0;
    let height = if is_a_line { 60.0 } else { area.sqrt() };
    let mover = |index: usize| {
        let size = if index.is_multiple_of(100) { 100.0 } else { random.range(4.0..20.0) };
        Rect::new(random.range(0.0..area / height), random.range(0.0..height), size, size)
    };
    (0..count).map(mover).collect()
}

/// Times building and finding all pairs, and returns our nanoseconds for each mover.
fn pairs(crowd: &str, is_a_line: bool, count: usize) -> f64 {
    let boxes = movers(count, is_a_line);
    let ours = || BroadPhase::new(boxes.iter().copied()).pairs();
    let mut expected = pairs_by_rstar(&boxes);
    expected.sort_unstable();
    assert_eq!(ours(), expected);
    Race::new(format!("Pairs of {count} movers {crowd}"), Unit::NanosecondsPer("mover", count))
        .enter("coinop", ours)
        .enter("rstar", || pairs_by_rstar(&boxes))
        .run()
        .median("coinop")
}

fn pairs_by_rstar(boxes: &[Rect]) -> Vec<(usize, usize)> {
    let entry = |(index, rect): (usize, &Rect)| {
        let corners = [rect.top_left(), rect.bottom_right()].map(<[f32; 2]>::from);
        GeomWithData::new(Rectangle::from_corners(corners[0], corners[1]), index)
    };
    let tree = RTree::bulk_load(boxes.iter().enumerate().map(entry).collect());
    let pairs = tree.intersection_candidates_with_other_tree(&tree).map(|(a, b)| (a.data, b.data));
    pairs.filter(|&(a, b)| a < b && boxes[a].overlaps(boxes[b])).collect()
}

fn slides(report: &mut Report) {
    let floors = Grid::from_fn([4096, 4096], |[_, row]| row % 8 == 7);
    let tile_of = |&is_floor: &bool| if is_floor { Tile::Solid } else { Tile::Empty };
    let ground = Ground::from_grid(&floors, 16.0, tile_of);
    let mut random = Random::new(2);
    let mut body = |_| {
        let feet = (random.range(0..512) * 8 + 7) as f32 * 16.0;
        Rect::new(random.range(0.0..60_000.0), feet - 14.0, 10.0, 14.0)
    };
    let mut bodies: Vec<Rect> = (0..MOVERS).map(&mut body).collect();
    let times = Race::new("A map of 4,096 by 4,096 tiles", Unit::NanosecondsPer("call", MOVERS))
        .enter("slide", || {
            for body in &mut bodies {
                assert!(ground.slide(body, Vec2::new(2.0, 0.25)).on_floor);
            }
        })
        .enter_ours("clone", || vec![ground.clone(); MOVERS])
        .run();
    report.figure("ns for a walking body's slide", times.median("slide"));
    report.figure("ns for a clone of the ground", times.median("clone"));
}
