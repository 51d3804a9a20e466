//! The back of a tile, like that of a playing card: deep green-blue, with a rosette in gold.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use cairo::{Context, Error, LinearGradient};

use crate::pack::numbers::rounded_rectangle;

const GOLD: (f64, f64, f64) = (0.96, 0.85, 0.58);
const PETALS: u32 = 8;

pub fn draw(context: &Context, side: f64) -> Result<(), Error> {
    context.scale(side, side);
    let gold = |alpha| context.set_source_rgba(GOLD.0, GOLD.1, GOLD.2, alpha);
    let hairline = 1.0 / side;

    rounded_rectangle(context, 0.01, 0.04, 0.98, 0.95, 0.07);
    context.set_source_rgb(0.05, 0.22, 0.29);
    context.fill()?;
    let light = LinearGradient::new(0.0, 0.0, 0.5, 1.0);
    light.add_color_stop_rgb(0.0, 0.17, 0.50, 0.57);
    light.add_color_stop_rgb(1.0, 0.09, 0.35, 0.44);
    rounded_rectangle(context, 0.01, 0.01, 0.98, 0.95, 0.07);
    context.set_source(&light)?;
    context.fill()?;

    rounded_rectangle(context, 0.085, 0.085, 0.83, 0.80, 0.035);
    context.set_line_width(hairline.max(0.008));
    gold(0.55);
    context.stroke_preserve()?;
    context.clip();
    context.translate(0.5, 0.485);

    // A lattice, which leaves room for the rosette.
    context.save()?;
    context.set_fill_rule(cairo::FillRule::EvenOdd);
    context.rectangle(-1.0, -1.0, 2.0, 2.0);
    context.new_sub_path();
    context.arc(0.0, 0.0, 0.235, 0.0, TAU);
    context.clip();
    context.rotate(FRAC_PI_4);
    for _ in 0..2 {
        for line in -7..=7 {
            context.move_to(f64::from(line) * 0.085, -1.0);
            context.rel_line_to(0.0, 2.0);
        }
        context.rotate(FRAC_PI_2);
    }
    context.set_line_width(hairline);
    gold(0.14);
    context.stroke()?;
    context.restore()?;

    context.arc(0.0, 0.0, 0.235, 0.0, TAU);
    gold(0.45);
    context.stroke()?;
    for petal in 0..PETALS {
        let (length, alpha) = if petal % 2 == 0 {
            (0.19, 0.9)
        } else {
            (0.14, 0.55)
        };
        context.move_to(0.03, 0.0);
        context.curve_to(0.08, 0.05, length - 0.04, 0.035, length, 0.0);
        context.curve_to(length - 0.04, -0.035, 0.08, -0.05, 0.03, 0.0);
        gold(alpha);
        context.fill()?;
        context.rotate(TAU / f64::from(PETALS));
    }
    Ok(())
}
