//! Makes up for faults of xmrs 0.15. Each repair leaves a module that is right as it is.

use std::collections::BTreeSet;

use xmrs::core::daw::automation::{LaneKind, SlideEvent};
use xmrs::prelude::{AutomationTarget, Finetune, InstrumentType, Module, Sample};

use super::it::ItFile;

/// The rate at which a sample plays middle C if it is not transposed.
const MIDDLE_C_RATE: f64 = 8_363.0;

/// A slide of the tempo or the global volume lasts one row, but xmrs lets it run on.
pub(super) fn end_slides_with_their_rows(module: &mut Module) {
    let rows = &module.timeline_map.entries;
    let next_row = |tick| rows.get(rows.partition_point(|row| row.tick <= tick));
    for lane in &mut module.automation {
        if matches!(lane.target, AutomationTarget::Bpm | AutomationTarget::GlobalVolume)
            && let LaneKind::Slide { events } = &mut lane.kind
        {
            events.retain(|event| matches!(event, SlideEvent::Set { .. }));
            let ends = events.iter().filter_map(|event| next_row(event.tick()));
            let ends: Vec<_> = ends.map(|row| SlideEvent::Clear { tick: row.tick }).collect();
            // On one tick, an end comes before the next slide.
            events.splice(..0, ends);
            events.sort_by_key(SlideEvent::tick);
        }
    }
}

/// xmrsplayer forgets at each row what a slide did to the tempo, so the rows are told.
pub(super) fn carry_tempo_slides(module: &mut Module) {
    let is_tempo = |target, song| target == AutomationTarget::Bpm && song == 0;
    let lanes = Vec::from_iter(module.automation.iter().filter(|it| is_tempo(it.target, it.song)));
    let mut ticks_with_tempo = BTreeSet::new();
    for lane in &lanes {
        if let LaneKind::Points(points) = &lane.kind {
            ticks_with_tempo.extend(points.iter().map(|point| point.tick));
        }
    }
    let mut carried = None;
    for row in &mut module.timeline_map.entries {
        if ticks_with_tempo.contains(&row.tick) {
            carried = None;
        }
        row.bpm_at_row = carried.unwrap_or(row.bpm_at_row);
        let mut slides = lanes.iter().filter_map(|lane| lane.slide_state_at(row.tick));
        if let Some(slide) = slides.find(|slide| slide.armed) {
            let change = i32::from(slide.rate.raw()) * (i32::from(row.speed_at_row) - 1);
            carried = Some((i32::from(row.bpm_at_row) + change).clamp(32, 255) as u16);
        }
    }
}

/// xmrs rounds the rate of an IT sample wrongly, which leaves it up to half a semitone flat.
pub(super) fn tune_it_samples(module: &mut Module, file: &ItFile) {
    let rates = file.sample_rates();
    for (number, instrument) in module.instrument.iter_mut().enumerate() {
        let InstrumentType::Default(instrument) = &mut instrument.instr_type else { continue };
        for (index, sample) in instrument.sample.iter_mut().enumerate() {
            let rate = rates.get(if file.has_instruments() { index } else { number });
            if let (Some(sample), Some(rate @ 1..)) = (sample, rate.copied()) {
                tune(sample, 12.0 * (rate as f64 / MIDDLE_C_RATE).log2());
            }
        }
    }
}

/// Transposes `sample` by `semitones`, but for the octave, which xmrs counts in its own way.
fn tune(sample: &mut Sample, semitones: f64) {
    let octaves = ((f64::from(sample.relative_pitch) - semitones) / 12.0).round();
    let semitones = semitones + 12.0 * octaves;
    sample.relative_pitch = semitones.round() as i8;
    sample.finetune =
        Finetune::from_ratio(((semitones - semitones.round()) * 256.0).round() as i32, 256);
}
