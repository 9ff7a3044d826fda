//! What pictures are made of. The same shapes are written as SVG and drawn as pixels.

use std::fmt;

/// A colour in hexadecimal as CSS writes it, such as `0xf0d9b5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    /// The outline, in the form of SVG's `d` attribute.
    pub path: String,
    /// Where the path's origin goes, and by how much it is scaled.
    pub at: (i32, i32),
    pub scale: f32,
    pub fill: Option<Colour>,
    pub fill_opacity: f32,
    /// Whether an area that the path encloses twice is a hole.
    pub is_even_odd: bool,
    /// The stroke's colour and width. Corners and ends are round.
    pub stroke: Option<(Colour, f32)>,
}

impl Shape {
    pub fn path(path: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            at: (0, 0),
            scale: 1.0,
            fill: None,
            fill_opacity: 1.0,
            is_even_odd: false,
            stroke: None,
        }
    }

    pub fn rectangle(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self::path(format!("M{left} {top}h{width}v{height}H{left}z"))
    }

    /// Returns a circle around the origin.
    pub fn circle(radius: i32) -> Self {
        Self::path(format!("M-{radius} 0A{radius} {radius} 0 0 0 {radius} 0A{radius} {radius} 0 0 0-{radius} 0z"))
    }

    pub fn at(self, x: i32, y: i32) -> Self {
        Self { at: (x, y), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub fn tinted(self, colour: Colour, fill_opacity: f32) -> Self {
        Self { fill: Some(colour), fill_opacity, ..self }
    }

    pub fn even_odd(self) -> Self {
        Self { is_even_odd: true, ..self }
    }

    pub fn stroked(self, colour: Colour, width: f32) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }
}

/// The shape as an SVG element.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<path")?;
        if self.at != (0, 0) || self.scale != 1.0 {
            write!(f, r#" transform="translate({} {}) scale({})""#, self.at.0, self.at.1, self.scale)?;
        }
        match self.fill {
            Some(colour) => write!(f, r#" fill="{colour}""#)?,
            None => f.write_str(r#" fill="none""#)?,
        }
        if self.fill_opacity < 1.0 {
            write!(f, r#" fill-opacity="{}""#, self.fill_opacity)?;
        }
        if self.is_even_odd {
            f.write_str(r#" fill-rule="evenodd""#)?;
        }
        if let Some((colour, width)) = self.stroke {
            write!(f, r#" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round""#)?;
        }
        write!(f, r#" d="{}"/>"#, self.path)
    }
}

pub fn as_svg(shapes: &[Shape]) -> String {
    shapes.iter().map(Shape::to_string).collect()
}
