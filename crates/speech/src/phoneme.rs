use std::fmt;

/// How a phoneme is made, which decides the rules that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    Vowel,
    Glide,
    Nasal,
    Stop,
    Affricate,
    Fricative,
    Tap,
    Glottal,
}

macro_rules! phonemes {
    ($($variant:ident $name:literal $manner:ident $example:literal)*) => {
        /// A sound of speech: those of ARPAbet, and what German, French, Spanish and Italian add.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Phoneme {
            $(#[doc = concat!("`", $name, "`: ", $example)] $variant,)*
        }

        impl Phoneme {
            /// Every phoneme.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The symbol that stands for it in a phrase, in lower case.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub(crate) fn manner(self) -> Manner {
                [$(Manner::$manner),*][self as usize]
            }
        }
    };
}

phonemes! {
    Iy "iy" Vowel     "b**ea**t"
    Ih "ih" Vowel     "b**i**t"
    Ey "ey" Vowel     "b**ai**t"
    Eh "eh" Vowel     "b**e**t"
    Ae "ae" Vowel     "b**a**t"
    Aa "aa" Vowel     "f**a**ther"
    Ao "ao" Vowel     "b**ou**ght"
    Ow "ow" Vowel     "b**oa**t"
    Uh "uh" Vowel     "b**oo**k"
    Uw "uw" Vowel     "b**oo**t"
    Ah "ah" Vowel     "b**u**t; without stress, **a**bout"
    Er "er" Vowel     "b**ir**d"
    Ay "ay" Vowel     "b**i**te"
    Aw "aw" Vowel     "b**ou**t"
    Oy "oy" Vowel     "b**oy**"
    Ax "ax" Vowel     "**a**bout, German bitt**e**"
    A  "a"  Vowel     "Spanish c**a**sa"
    E  "e"  Vowel     "French **é**t**é**"
    I  "i"  Vowel     "Italian v**i**no"
    O  "o"  Vowel     "German B**oo**t"
    U  "u"  Vowel     "Spanish l**u**na"
    Ue "ue" Vowel     "German T**ü**r, French r**u**e"
    Oe "oe" Vowel     "German sch**ö**n, French p**eu**"
    Yh "yh" Vowel     "German St**ü**ck"
    Eu "eu" Vowel     "German zw**ö**lf, French p**eu**r"
    An "an" Vowel     "French bl**an**c"
    In "in" Vowel     "French v**in**"
    On "on" Vowel     "French b**on**"
    W  "w"  Glide     "**w**e"
    Y  "y"  Glide     "**y**es"
    Wy "wy" Glide     "French n**u**it"
    R  "r"  Glide     "**r**ed"
    L  "l"  Glide     "**l**et, fu**ll**"
    Lc "lc" Glide     "German vie**l**: an l that stays clear after a vowel"
    Ly "ly" Glide     "Italian fi**gli**o"
    M  "m"  Nasal     "**m**e"
    N  "n"  Nasal     "**n**o"
    Ng "ng" Nasal     "si**ng**"
    Ny "ny" Nasal     "Spanish ni**ñ**o"
    P  "p"  Stop      "**p**in"
    T  "t"  Stop      "**t**in"
    K  "k"  Stop      "**k**in"
    Pp "pp" Stop      "French **p**as: a p without a puff of air"
    Tt "tt" Stop      "French **t**u: a t without a puff of air"
    Kk "kk" Stop      "French **qu**i: a k without a puff of air"
    B  "b"  Stop      "**b**in"
    D  "d"  Stop      "**d**in"
    G  "g"  Stop      "**g**o"
    Ch "ch" Affricate "**ch**in"
    Jh "jh" Affricate "**g**in"
    F  "f"  Fricative "**f**in"
    Th "th" Fricative "**th**in"
    S  "s"  Fricative "**s**in"
    Sh "sh" Fricative "**sh**in"
    Kh "kh" Fricative "German a**ch**, Spanish **j**efe"
    Hy "hy" Fricative "German i**ch**"
    V  "v"  Fricative "**v**an"
    Dh "dh" Fricative "**th**is"
    Z  "z"  Fricative "**z**oo"
    Zh "zh" Fricative "mea**s**ure"
    Rh "rh" Fricative "French **r**ue, German **r**ot"
    Dx "dx" Tap       "ci**t**y, Spanish pe**r**o"
    Rr "rr" Tap       "Spanish pe**rr**o"
    Hh "hh" Glottal   "**h**at"
    Q  "q"  Glottal   "the catch in uh-oh"
}

impl Phoneme {
    /// The phoneme with this name, in either case and without a stress digit.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|phoneme| phoneme.name().eq_ignore_ascii_case(name))
    }

    /// Whether it is a vowel, and so can carry stress.
    pub fn is_vowel(self) -> bool {
        self.manner() == Manner::Vowel
    }

    /// How far the mouth is open for it, from 0 (lips closed) to 1.
    pub fn openness(self) -> f32 {
        use Phoneme::*;
        match self {
            P | Pp | B | M => 0.0,
            F | V => 0.1,
            Aa | Ae | Ay | Aw | A | An => 1.0,
            Ah | Ao | Eh | Oy | In => 0.75,
            Iy | Uw | I | U | Ue | Yh | Hh => 0.35,
            _ if self.is_vowel() => 0.5,
            _ => 0.2,
        }
    }

    pub(crate) fn is_voiced(self) -> bool {
        use Phoneme::*;
        !matches!(self, P | T | K | Pp | Tt | Kk | Ch | F | Th | S | Sh | Kh | Hy | Hh | Q)
    }

    /// Whether the voice passes freely through the mouth, so that its formants are heard.
    pub(crate) fn is_open(self) -> bool {
        matches!(self.manner(), Manner::Vowel | Manner::Glide)
    }

    /// English vowels weaken without stress, and colour a t, d or l after them.
    pub(crate) fn is_english_vowel(self) -> bool {
        self as usize <= Self::Oy as usize
    }
}

impl fmt::Display for Phoneme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
