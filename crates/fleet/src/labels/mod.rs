//! Sheets of labels, as PDF.

mod label;
mod sheet;

use std::io::Write;

use adivina_messages::msg;
use adivina_text::Problem;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};

use self::label::{BOLD, PLAIN};
pub use self::sheet::Sheet;
use crate::Named;

const MOST_LABELS: usize = 100_000;
const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;

/// A label for each robot, after `skipped` places that are used already.
pub fn to_pdf(robots: &[Named], sheet: &Sheet, skipped: usize) -> Result<Vec<u8>, Problem> {
    if robots.len() > MOST_LABELS {
        return Err(
            Problem::new(msg!(too_many_labels, most = MOST_LABELS)).help(msg!(give_them_several))
        );
    }
    let places: Vec<Option<&Named>> = std::iter::repeat_n(None, skipped)
        .chain(robots.iter().map(Some))
        .collect();
    let mut pdf = Pdf::new();
    let mut references = Ref::new(1);
    let catalog = references.bump();
    let tree = references.bump();
    // A sheet that is shrunk to fit misses its labels.
    pdf.catalog(catalog)
        .pages(tree)
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    let fonts = [BOLD, PLAIN].map(|font| (font, references.bump()));
    for (font, reference) in fonts {
        pdf.type1_font(reference)
            .base_font(font)
            .encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let paper = Rect::new(
        0.0,
        0.0,
        sheet.page.0 * POINTS_A_MILLIMETRE,
        sheet.page.1 * POINTS_A_MILLIMETRE,
    );
    let mut pages = Vec::new();
    for places in places.chunks(sheet.places()) {
        let reference = references.bump();
        let contents = references.bump();
        let mut page = pdf.page(reference);
        page.parent(tree)
            .media_box(paper)
            .contents(contents)
            .resources()
            .fonts()
            .pairs(fonts);
        page.finish();
        pdf.stream(contents, &deflated(&drawing(places, sheet)?))
            .filter(Filter::FlateDecode);
        pages.push(reference);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    Ok(pdf.finish())
}

fn drawing(places: &[Option<&Named>], sheet: &Sheet) -> Result<Vec<u8>, Problem> {
    let mut content = Content::new();
    content.transform([POINTS_A_MILLIMETRE, 0.0, 0.0, POINTS_A_MILLIMETRE, 0.0, 0.0]);
    for (place, robot) in places.iter().enumerate() {
        if let Some(robot) = robot {
            let (left, bottom) = sheet.corner(place);
            content
                .save_state()
                .transform([1.0, 0.0, 0.0, 1.0, left, bottom]);
            label::draw(&mut content, robot, sheet.label)?;
            content.restore_state();
        }
    }
    Ok(content.finish().into_vec())
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
}
