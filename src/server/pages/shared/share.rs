//! Ways to pass a link on.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use qrcode::{Color, EcLevel, QrCode};

/// Opens a new mail with no recipient.
pub fn mailto(subject: &str, body: &str) -> String {
    format!("mailto:?subject={}&body={}", escaped(subject), escaped(body))
}

/// A link that downloads a line of text.
pub fn download(text: &str) -> String {
    format!("data:text/plain,{}%0A", escaped(text))
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// Draws a link's QR code as SVG. Whatever the page's colours, it is dark on light with a margin of four modules, as
/// scanners need.
pub fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let modules = code.to_colors();
    let mut path = String::new();
    for (y, row) in modules.chunks(code.width()).enumerate() {
        path += &format!("M4 {}.5", y + 4);
        for run in row.chunk_by(|a, b| a == b) {
            path += &if run[0] == Color::Dark { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
        }
    }
    let size = code.width() + 8;
    Some(format!(
        r##"<svg viewBox="0 0 {size} {size}" width="200" height="200" shape-rendering="crispEdges" aria-hidden="true"><path fill="#fff" d="M0 0h{size}v{size}H0z"/><path stroke="#000" d="{path}"/></svg>"##
    ))
}
