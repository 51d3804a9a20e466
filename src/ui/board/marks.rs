//! What is drawn over a tile. Each mark pairs light with dark, so it shows on any picture.

use std::f64::consts::TAU;

use gtk::gdk::RGBA;
use gtk::graphene::{Point, Rect};
use gtk::gsk::RoundedRect;
use gtk::prelude::*;

use super::tile::Arrow;
use crate::board::Direction;

const SHADE: RGBA = RGBA::new(0.0, 0.0, 0.0, 0.62);
const GOLD: RGBA = RGBA::new(0.97, 0.83, 0.18, 1.0);

/// The centre and the radius of an arrow's disc. Half of it lies over the gap, which leaves the
/// tile's figure clear.
pub fn disc(side: f32, travel: Direction, arrow: Arrow) -> Option<(Point, f32)> {
    let scale = match arrow {
        Arrow::None => return None,
        Arrow::Subtle => 1.0,
        Arrow::Bold => 1.3,
        Arrow::Hint => 1.5,
    };
    let (right, down) = travel.step();
    let along = |step: isize| side / 2.0 * (1 + step) as f32;
    Some((
        Point::new(along(right), along(down)),
        (4.0 + side * 0.055).min(side * 0.14) * scale,
    ))
}

/// A disc on the edge that faces the gap, with a chevron pointing into it.
pub fn arrow(snapshot: &gtk::Snapshot, side: f32, travel: Direction, arrow: Arrow) {
    let Some((centre, radius)) = disc(side, travel, arrow) else {
        return;
    };
    let (x, y, (right, down)) = (centre.x(), centre.y(), travel.step());
    let face = if arrow == Arrow::Hint {
        GOLD
    } else {
        RGBA::WHITE
    };
    if arrow == Arrow::Hint {
        frame(
            snapshot,
            side,
            0.0,
            (side / 36.0).clamp(3.0, 6.0).round(),
            GOLD,
        );
    }
    let bounds = Rect::new(x, y, 0.0, 0.0)
        .inset_r(-radius - 2.0, -radius - 2.0)
        .round_extents();
    let context = snapshot.append_cairo(&bounds);
    context.translate(x.into(), y.into());
    context.scale(radius.into(), radius.into());
    context.rotate((down as f64).atan2(right as f64));

    // A failed stroke leaves a mark out, which is no reason to stop.
    for (colour, extent) in [
        (RGBA::new(0.0, 0.0, 0.0, 0.28), 1.0 + 1.0 / radius),
        (face, 1.0),
    ] {
        context.set_source_color(&colour);
        context.arc(0.0, 0.0, extent.into(), 0.0, TAU);
        let _ = context.fill();
    }
    context.set_source_color(&RGBA::new(0.1, 0.1, 0.12, 1.0));
    context.set_line_width(0.22);
    context.set_line_cap(cairo::LineCap::Round);
    context.set_line_join(cairo::LineJoin::Round);
    for (x, y) in [(-0.14, -0.42), (0.28, 0.0), (-0.14, 0.42)] {
        context.line_to(x, y);
    }
    let _ = context.stroke();
}

pub fn number(snapshot: &gtk::Snapshot, side: f32, tile: &gtk::Widget, number: usize) {
    let size = (side * 0.11)
        .clamp(9.0, 20.0)
        .max(side.min(110.0) * 0.15)
        .round();
    let mut font = pango::FontDescription::new();
    font.set_weight(pango::Weight::Bold);
    font.set_absolute_size(f64::from(size) * f64::from(pango::SCALE));
    let layout = tile.create_pango_layout(Some(&number.to_string()));
    layout.set_font_description(Some(&font));

    let ink = layout.pixel_extents().0;
    let (margin, height) = ((side * 0.035).round(), (size * 1.45).round());
    let width = (ink.width() as f32 + size * 0.7).round().max(height);
    let pill = Rect::new(margin, margin, width, height);
    snapshot.push_rounded_clip(&RoundedRect::from_rect(pill, height / 2.0));
    snapshot.append_color(&SHADE, &pill);
    snapshot.pop();

    let centred = |room: f32, start: i32, length: i32| {
        (margin + (room - length as f32) / 2.0 - start as f32).round()
    };
    snapshot.save();
    snapshot.translate(&Point::new(
        centred(width, ink.x(), ink.width()),
        centred(height, ink.y(), ink.height()),
    ));
    snapshot.append_layout(&layout, &RGBA::WHITE);
    snapshot.restore();
}

pub fn focus(snapshot: &gtk::Snapshot, side: f32) {
    frame(snapshot, side, 1.0, 4.0, SHADE);
    frame(snapshot, side, 2.0, 2.0, RGBA::WHITE);
}

fn frame(snapshot: &gtk::Snapshot, side: f32, inset: f32, width: f32, colour: RGBA) {
    let bounds = Rect::new(0.0, 0.0, side, side).inset_r(inset, inset);
    snapshot.append_border(
        &RoundedRect::from_rect(bounds, 9.0 - inset),
        &[width; 4],
        &[colour; 4],
    );
}
