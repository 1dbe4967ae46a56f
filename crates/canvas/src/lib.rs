//! Shapes, sprites and text into RGBA pixels.
