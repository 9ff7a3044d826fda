//! Shapes as pixels.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::DrawingError;
use super::shape::{Colour, Shape};

pub fn draw(pixels: &mut Pixmap, shapes: &[Shape], transform: Transform) -> Result<(), DrawingError> {
    for shape in shapes {
        let path = path(&shape.path)?;
        let transform =
            transform.pre_translate(shape.at.0 as f32, shape.at.1 as f32).pre_scale(shape.scale, shape.scale);
        if let Some(colour) = shape.fill {
            let rule = if shape.is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            pixels.fill_path(&path, &paint(colour, shape.fill_opacity), rule, transform, None);
        }
        if let Some((colour, width)) = shape.stroke {
            let stroke =
                Stroke { width, line_cap: tiny_skia::LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            pixels.stroke_path(&path, &paint(colour, 1.0), &stroke, transform, None);
        }
    }
    Ok(())
}

fn paint(colour: Colour, opacity: f32) -> Paint<'static> {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}

fn path(text: &str) -> Result<tiny_skia::Path, DrawingError> {
    let mut builder = PathBuilder::new();
    for segment in SimplifyingPathParser::from(text) {
        match segment? {
            SimplePathSegment::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                builder.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            SimplePathSegment::ClosePath => builder.close(),
        }
    }
    builder.finish().ok_or(DrawingError::Empty)
}
