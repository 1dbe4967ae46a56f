//! How long each segment lasts. Syllables are more even than in English, and a vowel does not
//! depend on the voicing of the consonant after it.

use crate::Language::{self, *};
use crate::Phoneme::{self, *};
use crate::phrase::Stress;
use crate::synthesis::clause::Context;
use crate::synthesis::duration::when;

struct Rhythm {
    stressed_ms: f32,
    weak_ms: f32,
    /// Factors on a stressed vowel that ends its syllable, and on the last one of a clause.
    open: f32,
    nucleus: f32,
    /// Factors on the last syllable of a clause, on all consonants, and on one that starts a word.
    last: f32,
    consonant: f32,
    initial: f32,
    /// A factor on the last sound of a word.
    word_end: f32,
    /// Time for the catch before a word that begins with a vowel.
    catch_ms: f32,
}

#[rustfmt::skip]
fn rhythm(language: Language) -> Rhythm {
    let (stressed_ms, weak_ms, open, nucleus, last, consonant, initial, word_end, catch_ms) = match language {
        French  => (123.0, 80.0, 1.06, 1.09, 1.39, 1.10, 1.13, 1.11,  6.0),
        Spanish => ( 94.0, 69.0, 1.01, 1.27, 1.39, 1.05, 1.03, 1.07, 21.0),
        Italian => (100.0, 77.0, 1.11, 1.20, 1.36, 0.99, 1.21, 1.15, 13.0),
        _       => ( 81.0, 62.0, 1.04, 1.11, 1.60, 0.94, 1.26, 1.22, 28.0),
    };
    Rhythm { stressed_ms, weak_ms, open, nucleus, last, consonant, initial, word_end, catch_ms }
}

/// `is_nucleus` marks the last main stress of the clause, and `is_final` its last vowel and what
/// follows that.
pub(in crate::synthesis) fn length_ms(context: Context, is_nucleus: bool, is_final: bool) -> f32 {
    let this = context.this;
    let rhythm = rhythm(this.language);
    let usual = if this.phoneme.is_vowel() {
        let catch_ms = if this.starts_word { rhythm.catch_ms } else { 0.0 };
        vowel_ms(context, &rhythm) * when(is_nucleus, rhythm.nucleus) + catch_ms
    } else {
        consonant_ms(context) * rhythm.consonant * when(this.starts_word, rhythm.initial)
    };
    usual * when(is_final, rhythm.last) * when(this.ends_word && !is_final, rhythm.word_end)
}

fn vowel_ms(context: Context, rhythm: &Rhythm) -> f32 {
    let this = context.this;
    let is_open = !this.ends_word && context.after.is_some_and(|after| !after.is_coda);
    let by_stress = match this.stress {
        Stress::Primary => rhythm.stressed_ms * when(is_open, rhythm.open),
        Stress::Secondary => rhythm.stressed_ms.midpoint(rhythm.weak_ms),
        Stress::None => rhythm.weak_ms,
    };
    let is_long = this.language == German && this.is_stressed();
    by_stress * own_length(this.phoneme, is_long)
}

/// A factor on a vowel's length. In German, the tense vowels are long when they have stress.
#[rustfmt::skip]
fn own_length(vowel: Phoneme, is_long: bool) -> f32 {
    match vowel {
        Ay | Aw | Oy | Ey | Ow    => 1.62,
        Aa | Ae if is_long        => 2.13,
        E | O | Oe if is_long     => 1.69,
        I | U | Ue if is_long     => 1.53,
        An | In | On              => 1.31,
        A | Aa | Er               => 1.05,
        I | U | Ue | Ih | Uh | Yh => 0.80,
        Ax                        => 0.90,
        _                         => 1.18,
    }
}

#[rustfmt::skip]
fn consonant_ms(context: Context) -> f32 {
    let phoneme = context.this.phoneme;
    let is_consonant = |other: Option<Phoneme>| other.is_some_and(|other| !other.is_vowel());
    let in_cluster = is_consonant(context.previous()) || is_consonant(context.next());
    let is_doubled = context.previous() == Some(phoneme) || context.next_in_word() == Some(phoneme);
    let (alone, clustered) = match phoneme {
        B | D | G if context.is_approximant() =>
                                ( 57.0,  45.0),
        P | Pp | K | Kk      => (110.0,  83.0),
        T | Tt               => ( 88.0,  65.0),
        B | D | G            => ( 69.0,  56.0),
        Ch                   => (129.0, 106.0),
        Jh                   => (103.0,  77.0),
        F | Th | Kh | Hy     => (106.0,  84.0),
        S | Sh               => (100.0,  94.0),
        Z | Zh               => ( 73.0,  70.0),
        M | Ng | Ny          => ( 73.0,  63.0),
        N                    => ( 51.0,  58.0),
        Lc | L               => ( 62.0,  48.0),
        Rh                   => ( 58.0,  59.0),
        // Beside a consonant, a tap brings a short vowel with it.
        Dx                   => ( 32.0,  39.0),
        Rr                   => ( 95.0, 102.0),
        Q                    => ( 35.0,  30.0),
        _                    => ( 51.0,  54.0),
    };
    if is_doubled && context.this.language == Italian {
        1.2 * alone
    } else if in_cluster {
        clustered
    } else {
        alone
    }
}
