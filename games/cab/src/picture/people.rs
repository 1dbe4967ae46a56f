//! Faces and figures. One drawing serves the cab's window, the pad and the subtitles' portrait.

use std::f32::consts::PI;

use coinop::canvas::{Canvas, Color, Path, Rect, Transform, Vec2};

use super::palette::{DANGER, FLAME, INK, LAMP, PAPER, STEEL, TAXI};
use crate::rules::Person;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Face {
    Of(Person),
    Driver,
    Dispatcher,
}

impl Face {
    /// Skin, hair or hat, and clothes.
    #[rustfmt::skip]
    pub(super) fn colors(self) -> [Color; 3] {
        match self {
            Self::Of(Person::Banker) => [0xf0c09c, 0x2a2c3c, 0x7888c0],
            Self::Of(Person::Doctor) => [0xa86c48, 0x3a2018, 0xf0f4f8],
            Self::Of(Person::Kid)    => [0xf4c8a0, 0xf05a50, 0x58c8f0],
            Self::Of(Person::Miner)  => [0xe0a884, 0xf09a30, 0xc08858],
            Self::Of(Person::Robot)  => [0xb8c4d4, 0x59617a, 0x98a8c0],
            Self::Driver             => [0xd09868, 0x30405c, 0x30405c],
            Self::Dispatcher         => [0xe8b48c, 0xb8482c, 0x52e0a0],
        }
        .map(Color::hex)
    }
}

/// `mouth` is from 0 (shut) to 1.
pub(super) fn draw_head(canvas: &mut Canvas, face: Face, position: Vec2, radius: f32, mouth: f32) {
    let [skin, hair, _] = face.colors();
    let dome = |y: f32, radius: f32| Path::new().arc([0.0, y], radius, PI, PI).close();
    // In tenths of the radius.
    canvas.transformed(
        Transform::scale(radius / 10.0).then(Transform::translate(position)),
        |canvas| {
            if face == Face::Of(Person::Robot) {
                canvas.line([0.0, -9.0], [0.0, -14.0], 1.5, hair);
                canvas.circle([0.0, -14.5], 2.0, DANGER);
                canvas.round_rect(Rect::centered([0.0, 0.0], [20.0, 19.0]), 4.0, skin);
                canvas.round_rect(Rect::centered([0.0, -2.5], [16.0, 6.5]), 3.0, INK);
                for x in [-4.0, 4.0] {
                    canvas.circle([x, -2.5], 1.9, FLAME);
                }
                return canvas.rect(Rect::centered([0.0, 5.0], [9.0, 1.2 + mouth * 3.5]), INK);
            }
            if matches!(face, Face::Of(Person::Doctor) | Face::Dispatcher) {
                canvas.ellipse([0.0, -0.5], [12.5, 12.0], hair);
            }
            canvas.circle([0.0, 0.0], 10.0, skin);
            match face {
                Face::Of(Person::Banker) => {
                    canvas.path(&dome(-6.0, 8.5), hair);
                    canvas.line([-11.5, -5.5], [11.5, -5.5], 2.2, hair);
                    canvas.line([-3.2, 2.8], [3.2, 2.8], 1.8, hair);
                }
                Face::Of(Person::Miner) => {
                    canvas.path(&Path::new().arc([0.0, 2.0], 10.5, 0.0, PI).close(), PAPER);
                    canvas.path(&dome(-4.0, 11.0), hair);
                    canvas.circle([0.0, -9.0], 3.0, LAMP.lighter(0.6));
                }
                Face::Of(Person::Kid) | Face::Driver => {
                    canvas.path(&dome(-4.0, 9.6), hair);
                    canvas.line([0.0, -4.5], [13.5, -4.5], 2.4, hair.darker(0.2));
                }
                Face::Of(Person::Doctor) => {
                    canvas.path(&dome(-4.5, 9.0), hair);
                    canvas.circle([0.0, -13.5], 4.5, hair);
                    canvas.circle([4.0, -7.5], 2.8, PAPER);
                }
                _ => {
                    canvas.path(&dome(-4.5, 9.0), hair);
                    canvas.stroke_path(&Path::new().arc([0.0, -1.0], 12.0, PI, PI), 1.8, INK);
                    canvas.polyline([[-11.0, 1.0], [-9.0, 6.5], [-5.0, 7.0]], 1.3, STEEL);
                    canvas.ellipse([-11.0, 0.0], [2.6, 4.0], TAXI);
                }
            }
            for x in [-3.6, 3.6] {
                canvas.circle([x, -0.8], 1.3, INK);
            }
            canvas.ellipse(
                [0.0, 5.4],
                [2.9 - mouth * 0.5, 0.5 + mouth * 2.5],
                INK.mix(DANGER, 0.3),
            );
        },
    );
}

/// What a figure is doing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub(super) is_walking: bool,
    pub(super) is_waving: bool,
    pub(super) mouth: f32,
}

pub(super) fn draw_figure(
    canvas: &mut Canvas,
    person: Person,
    feet: Vec2,
    gesture: Gesture,
    seconds: f32,
) {
    let [skin, _, clothes] = Face::Of(person).colors();
    let stride = if gesture.is_walking { (seconds * 13.0).sin() * 4.0 } else { 0.0 };
    let wave = Vec2::from_angle(-1.1 + (seconds * 10.0).sin() * 0.45) * 10.0;
    let size = if person == Person::Kid { 0.8 } else { 1.0 };
    canvas.transformed(Transform::scale(size).then(Transform::translate(feet)), |canvas| {
        for side in [-1.0, 1.0] {
            canvas.line(
                [side * 2.0, -10.0],
                [side * (2.0 + stride), -1.5],
                3.0,
                clothes.darker(0.5),
            );
            let shoulder = Vec2::new(side * 4.5, -18.5);
            let arm = if gesture.is_waving && side > 0.0 {
                wave
            } else {
                Vec2::new(side * (1.5 - stride), 8.0)
            };
            canvas.line(shoulder, shoulder + arm, 2.6, clothes.darker(0.15));
            canvas.circle(shoulder + arm, 1.7, skin);
        }
        canvas.round_rect(Rect::new(-5.0, -21.0, 10.0, 13.0), 3.0, clothes);
        draw_head(canvas, Face::Of(person), Vec2::new(0.0, -26.0), 6.0, gesture.mouth);
    });
}
