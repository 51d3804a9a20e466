//! The Numbers pack, drawn afresh for each size so that it is always crisp.

use std::f64::consts::FRAC_PI_2;

use cairo::{Context, Error, Format, ImageSurface, LinearGradient};

use crate::board::{Cell, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Plain,
    Rows,
    /// Each row with the column that is solved after it.
    Fringe,
}

/// A tile's face and its figure. Every pair has a contrast of at least 4.5 to 1.
const PLAIN: (u32, u32) = (0x2a72d4, 0xffffff);
const BANDS: [(u32, u32); 8] = [
    (0xf4786c, 0x3b0a0d),
    (0xffac58, 0x422000),
    (0xf7dc5a, 0x3d3200),
    (0x74dc94, 0x08331b),
    (0x68d4dc, 0x05333a),
    (0x82b4f2, 0x0a2650),
    (0xcf9ae4, 0x34114a),
    (0xf5a3c7, 0x48102b),
];

/// A square of premultiplied ARGB words, `side` of them to a row.
pub fn render(
    side: i32,
    draw: impl Fn(&Context, f64) -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    let surface = ImageSurface::create(Format::ARgb32, side, side)?;
    draw(&Context::new(&surface)?, side.into())?;
    surface
        .take_data()
        .map(|pixels| pixels.to_vec())
        .map_err(|_| Error::SurfaceFinished)
}

/// The solved board, with its gap.
pub fn draw_goal(context: &Context, side: f64, size: Size, colours: Colours) -> Result<(), Error> {
    let margin = side * 0.025;
    let pitch = (side - 2.0 * margin) / size.columns() as f64;
    for home in size.cells().filter(|&home| home != size.last_cell()) {
        context.save()?;
        let (column, row) = (size.column(home) as f64, size.row(home) as f64);
        context.translate(margin + column * pitch, margin + row * pitch);
        draw_tile(context, pitch, size, home, colours)?;
        context.restore()?;
    }
    Ok(())
}

pub fn draw_tile(
    context: &Context,
    side: f64,
    size: Size,
    home: Cell,
    colours: Colours,
) -> Result<(), Error> {
    let (row, column) = (size.row(home), size.column(home));
    let (face, ink) = match colours {
        Colours::Plain => PLAIN,
        Colours::Rows => BANDS[row],
        Colours::Fringe => BANDS[row.min(column)],
    };
    let inset = (side * 0.016).round().max(side / 40.0).min(3.0);
    let (width, depth) = (side - 2.0 * inset, (side * 0.04).round());
    let (height, radius) = (width - depth, side * 0.085);

    rounded_rectangle(context, inset, inset + depth, width, height, radius);
    let (red, green, blue) = shade(face, -0.3);
    context.set_source_rgb(red, green, blue);
    context.fill()?;

    let light = LinearGradient::new(0.0, inset, 0.0, inset + height);
    for (offset, amount) in [(0.0, 0.42), (0.014, 0.15), (0.55, 0.0), (1.0, -0.05)] {
        let (red, green, blue) = shade(face, amount);
        light.add_color_stop_rgb(offset, red, green, blue);
    }
    rounded_rectangle(context, inset, inset, width, height, radius);
    context.set_source(&light)?;
    context.fill()?;

    draw_figure(
        context,
        home.number(),
        (side / 2.0, inset + height / 2.0),
        side,
        (face, ink),
    )
}

fn draw_figure(
    context: &Context,
    number: usize,
    (x, y): (f64, f64),
    side: f64,
    (face, ink): (u32, u32),
) -> Result<(), Error> {
    let mut font = pango::FontDescription::from_string("Adwaita Sans, Cantarell, Sans Bold");
    font.set_absolute_size(side * 0.46 * f64::from(pango::SCALE));
    let layout = pangocairo::functions::create_layout(context);
    layout.set_font_description(Some(&font));
    // A flat-topped figure gives all of them one baseline.
    layout.set_text("7");
    let model = layout.pixel_extents().0;
    layout.set_text(&number.to_string());
    let inked = layout.pixel_extents().0;
    let left = (x - f64::from(inked.x()) - f64::from(inked.width()) / 2.0).round();
    let top = (y - f64::from(model.y()) - f64::from(model.height()) / 2.0).round();

    let relief = shade(face, if ink == PLAIN.1 { -0.3 } else { 0.45 });
    for ((red, green, blue), drop) in [(relief, side / 90.0), (shade(ink, 0.0), 0.0)] {
        context.set_source_rgb(red, green, blue);
        context.move_to(left, top + drop);
        pangocairo::functions::layout_path(context, &layout);
        context.fill()?;
    }
    Ok(())
}

/// Towards white for a positive amount, towards black for a negative one.
fn shade(colour: u32, amount: f64) -> (f64, f64, f64) {
    let [_, red, green, blue] = colour
        .to_be_bytes()
        .map(|channel| f64::from(channel) / 255.0 * (1.0 - amount.abs()) + amount.max(0.0));
    (red, green, blue)
}

fn rounded_rectangle(context: &Context, x: f64, y: f64, width: f64, height: f64, radius: f64) {
    let (left, top) = (x + radius, y + radius);
    let (right, bottom) = (x + width - radius, y + height - radius);
    context.new_sub_path();
    for (quarter, (x, y)) in (0..).zip([(right, bottom), (left, bottom), (left, top), (right, top)])
    {
        let start = f64::from(quarter) * FRAC_PI_2;
        context.arc(x, y, radius, start, start + FRAC_PI_2);
    }
    context.close_path();
}
