//! One label: the name's QR code, and beside it the name over the ID. Sizes are in millimetres.

use adivina_messages::msg;
use adivina_text::Problem;
use encoding_rs::WINDOWS_1252;
use pdf_writer::{Content, Name, Str};
use qrcode::{Color, QrCode};

use crate::Named;

/// Every reader of PDF has these two, so nothing is embedded.
pub(super) const BOLD: Name<'_> = Name(b"Courier-Bold");
pub(super) const PLAIN: Name<'_> = Name(b"Courier");
/// Of each character, as shares of the font's size.
const CHARACTER_WIDTH: f32 = 0.6;
const CAPITAL_HEIGHT: f32 = 0.6;

/// A printer may be this far off.
const MARGIN: f32 = 1.5;
/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;
/// A phone cannot read smaller modules, nor an eye a smaller font.
const SMALLEST_MODULE: f32 = 0.3;
const SMALLEST_FONT: f32 = 1.7;
/// The most that the code with its border takes of the label's width.
const CODE_SHARE: f32 = 0.45;
/// The most that the name and the ID take of its height, and the largest size of each.
const NAME_ROOM: Room = Room {
    share: 0.5,
    largest: 12.0,
};
const ID_ROOM: Room = Room {
    share: 0.25,
    largest: 3.2,
};
const MOST_LINES: usize = 4;
/// A text takes another line only if that makes it so much larger.
const WORTH_A_LINE: f32 = 1.4;
/// A name that can be this large is never broken.
const COMFORTABLE_FONT: f32 = 3.0;
/// In Windows-1252.
const ELLIPSIS: u8 = 0x85;

struct Room {
    share: f32,
    largest: f32,
}

/// Text in lines of equal length.
struct Block {
    bytes: Vec<u8>,
    line_length: usize,
    size: f32,
}

impl Block {
    fn fit(bytes: Vec<u8>, room: &Room, width: f32, height: f32) -> Self {
        let in_lines = |lines: usize| {
            let line_length = bytes.len().div_ceil(lines).max(1);
            let by_width = width / (CHARACTER_WIDTH * line_length as f32);
            let by_height = room.share * height / lines as f32;
            (line_length, by_width.min(by_height).min(room.largest))
        };
        let (mut line_length, mut size) = in_lines(1);
        for (shorter, other_size) in (2..=MOST_LINES).map(in_lines) {
            // While it is too small to read, any gain is worth a line.
            let to_beat = if size < SMALLEST_FONT {
                size
            } else {
                size * WORTH_A_LINE
            };
            if size < COMFORTABLE_FONT && other_size > to_beat {
                line_length = shorter;
                size = other_size;
            }
        }
        Self {
            bytes,
            line_length,
            size,
        }
    }

    fn height(&self) -> f32 {
        self.size * self.bytes.len().div_ceil(self.line_length) as f32
    }

    fn draw(&self, content: &mut Content, font: Name<'_>, left: f32, top: f32) {
        let baseline = top - self.size * (1.0 + CAPITAL_HEIGHT) / 2.0;
        content
            .begin_text()
            .set_font(font, self.size)
            .next_line(left, baseline);
        for line in self.bytes.chunks(self.line_length) {
            content.show(Str(line)).next_line(0.0, -self.size);
        }
        content.end_text();
    }
}

/// Draws it from the origin up and to the right.
pub(super) fn draw(
    content: &mut Content,
    Named { id, name, .. }: &Named,
    (width, height): (f32, f32),
) -> Result<(), Problem> {
    let too_long =
        || Problem::new(msg!(name_too_long_for_label, name)).help(msg!(choose_larger_labels));
    let code = QrCode::new(name).map_err(|_| too_long())?;
    let side = height.min(CODE_SHARE * width);
    let module = side / (code.width() + 2 * QUIET_ZONE) as f32;
    let text_width = width - side - MARGIN;

    let (bytes, _, lacks_a_letter) = WINDOWS_1252.encode(name);
    if lacks_a_letter {
        return Err(Problem::new(msg!(name_not_in_font, name)).help(msg!(use_a_label_program)));
    }
    let name = Block::fit(bytes.into_owned(), &NAME_ROOM, text_width, height);
    if module < SMALLEST_MODULE || name.size < SMALLEST_FONT {
        return Err(too_long());
    }
    let id = id_block(id, text_width, height);
    let top = (height + name.height() + id.height()) / 2.0;
    draw_code(content, &code, module, (height - side) / 2.0);
    name.draw(content, BOLD, side, top);
    id.draw(content, PLAIN, side, top - name.height());
    Ok(())
}

/// The ID only helps to find the robot, so it may lose its start, or a letter that the font lacks.
fn id_block(id: &str, width: f32, height: f32) -> Block {
    let byte_of = |letter: char| match *WINDOWS_1252.encode(&letter.to_string()).0 {
        [byte] => byte,
        _ => b'?',
    };
    let mut bytes: Vec<u8> = id.chars().map(byte_of).collect();
    let lines = ((ID_ROOM.share * height / SMALLEST_FONT) as usize).min(MOST_LINES);
    let most = lines * (width / (CHARACTER_WIDTH * SMALLEST_FONT)) as usize;
    if bytes.len() > most {
        bytes.splice(..=bytes.len() - most, [ELLIPSIS]);
    }
    Block::fit(bytes, &ID_ROOM, width, height)
}

fn draw_code(content: &mut Content, code: &QrCode, module: f32, bottom: f32) {
    let border = QUIET_ZONE as f32 * module;
    content
        .save_state()
        .transform([module, 0.0, 0.0, module, border, bottom + border]);
    for (row, colours) in code.to_colors().chunks(code.width()).rev().enumerate() {
        let mut column = 0;
        for run in colours.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                content.rect(column as f32, row as f32, run.len() as f32, 1.0);
            }
            column += run.len();
        }
    }
    content.fill_nonzero().restore_state();
}
