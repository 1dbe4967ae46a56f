//! The scenes of sprites in the system's pixman, which picks its vector instructions as it runs.

use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

use coinop_canvas::{Color, Rect, Transform, Vec2};

use crate::for_peers::premultiplied;
use crate::scenes::{self, Art, BACKGROUND, SPRITE_SIDE, TILE_SIDE, Tiles, Turned};

/// The format with the most fast paths. Blending treats all colours alike, so it can hold RGBA.
const A8R8G8B8: c_int = 0x2002_8888;
const SRC: c_int = 1;
const OVER: c_int = 3;
const REPEAT_NONE: c_int = 0;
const REPEAT_PAD: c_int = 2;
const FILTER_BILINEAR: c_int = 4;
const SPRITE: Rect = Rect::new(0.0, 0.0, SPRITE_SIDE as f32, SPRITE_SIDE as f32);

type Handle = *mut c_void;

#[rustfmt::skip]
#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(format: c_int, width: c_int, height: c_int, bits: *mut u32, stride: c_int) -> Handle;
    fn pixman_image_get_data(image: Handle) -> *mut u32;
    fn pixman_image_set_repeat(image: Handle, repeat: c_int);
    fn pixman_image_set_filter(image: Handle, filter: c_int, parameters: *const i32, count: c_int) -> c_int;
    fn pixman_image_set_transform(image: Handle, matrix: &[[i32; 3]; 3]) -> c_int;
    fn pixman_image_composite32(
        operator: c_int, source: Handle, mask: Handle, target: Handle,
        source_x: i32, source_y: i32, mask_x: i32, mask_y: i32, x: i32, y: i32, width: i32, height: i32,
    );
    fn pixman_image_unref(image: Handle) -> c_int;
}

pub struct Pixman {
    target: Image,
    tiles: [Image; 3],
    disc: Image,
}

impl Pixman {
    pub fn new(size: [u32; 2]) -> Self {
        Self {
            target: Image::new(size),
            tiles: Tiles::LAYERS.map(|art| Image::of(art, REPEAT_PAD)),
            disc: Image::of(scenes::disc, REPEAT_NONE),
        }
    }

    pub fn tiles(&mut self, scene: &Tiles, frame: i32) -> &[u8] {
        for (layer, tile) in self.tiles.iter_mut().enumerate() {
            tile.set_transform(Transform::scale(SPRITE.width / TILE_SIDE as f32));
            let operator = if layer == 0 { SRC } else { OVER };
            for corner in scene.corners(layer, frame) {
                self.target.composite(operator, tile, corner, TILE_SIDE);
            }
        }
        self.target.pixels().as_flattened()
    }

    pub fn turned(&mut self, scene: &Turned) -> &[u8] {
        let Color { r, g, b, a } = BACKGROUND;
        self.target.pixels().fill([r, g, b, a]);
        for &(square, radians) in &scene.squares {
            let reach = square.width / 2.0 * (radians.sin().abs() + radians.cos().abs());
            let corner = (square.center() - Vec2::splat(reach + 0.5)).round();
            let to_sprite = Transform::translate(corner)
                .then(Transform::rotate(-radians).about(square.center()))
                .then(Transform::mapping(square, SPRITE));
            self.disc.set_transform(to_sprite);
            let side = (2.0 * reach) as i32 + 2;
            self.target.composite(OVER, &self.disc, [corner.x as i32, corner.y as i32], side);
        }
        self.target.pixels().as_flattened()
    }
}

struct Image {
    handle: Handle,
    pixels: usize,
}

// SAFETY, for each call below: `handle` is a live image that owns `pixels` pixels without padding.
impl Image {
    fn new([width, height]: [u32; 2]) -> Self {
        let handle = unsafe {
            pixman_image_create_bits(A8R8G8B8, width as i32, height as i32, null_mut(), 0)
        };
        assert!(!handle.is_null());
        Self { handle, pixels: (width * height) as usize }
    }

    fn of(art: Art, repeat: c_int) -> Self {
        let mut image = Self::new([SPRITE_SIDE; 2]);
        image.pixels().as_flattened_mut().copy_from_slice(&premultiplied(art));
        unsafe {
            pixman_image_set_repeat(image.handle, repeat);
            pixman_image_set_filter(image.handle, FILTER_BILINEAR, null(), 0);
        }
        image
    }

    fn pixels(&mut self) -> &mut [[u8; 4]] {
        unsafe {
            std::slice::from_raw_parts_mut(pixman_image_get_data(self.handle).cast(), self.pixels)
        }
    }

    /// Sets what takes a place in the square that is drawn to one in this image.
    fn set_transform(&mut self, Transform { x_axis, y_axis, origin }: Transform) {
        let rows =
            [[x_axis.x, y_axis.x, origin.x], [x_axis.y, y_axis.y, origin.y], [0.0, 0.0, 1.0]];
        let fixed = rows.map(|row| row.map(|number| (number * 65_536.0).round() as i32));
        unsafe { pixman_image_set_transform(self.handle, &fixed) };
    }

    fn composite(&mut self, operator: c_int, source: &Self, [x, y]: [i32; 2], side: i32) {
        let [source, target] = [source.handle, self.handle];
        unsafe {
            pixman_image_composite32(
                operator,
                source,
                null_mut(),
                target,
                0,
                0,
                0,
                0,
                x,
                y,
                side,
                side,
            );
        }
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        unsafe { pixman_image_unref(self.handle) };
    }
}
